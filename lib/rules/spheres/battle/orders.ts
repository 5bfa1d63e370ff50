import type { OrderRules } from "../../core/battle/types";
import { attributeOf, hostOf, hpOf, isUp } from "./fighter";
import { decisionId } from "./flow";
import type { Types } from "./types";

export const orders: OrderRules<Types> = {
  actorOf: ({ round, combatants }, decision) =>
    combatants.find((each) => decisionId(round, each) === decision.id)?.id,
  healthOf({ board }, id) {
    const fighter = hostOf(board.fighters, id);
    return Math.max(0, hpOf(fighter)) / attributeOf(fighter, "hp");
  },
  // spheres.kill: a player's own announcement is no news to them.
  alarms: ({ board, seats, viewer }) =>
    board.fighters
      .filter(isUp)
      .flatMap(({ name, huntedBy }) =>
        seats
          .filter(({ id }) => huntedBy.includes(id) && !viewer.seats.includes(id))
          .map((seat) => `${seat.name} means to kill ${name}.`),
      ),
};
