import type { Choice } from "../choice";
import { must } from "../json";
import type { Planning } from "../orders/plan";
import type { Decision } from "../procedure";
import type { Battle } from "./define";
import { turnsAhead } from "./forecast";
import type { BattleTypes, StateOf } from "./types";

/** A combatant with no turn in this many rounds, such as a reserve, takes no orders. */
const ROUNDS_AHEAD = 2;

/** table.orders. The battle is asked for late, since this is a part of it. */
export function planningOf<T extends BattleTypes>(battleOf: () => Battle<T>): Planning<StateOf<T>> {
  const fightersOf = (state: StateOf<T>, seat: string | null): string[] =>
    state.combatants
      .filter((each) => each.seat === seat && !each.gone && battleOf().rules.canFight(each, state))
      .map(({ id }) => id);

  function actorOf(state: StateOf<T>, decision: Decision): string | undefined {
    const { orders } = battleOf().rules;
    if (decision.personal || decision.finish) return undefined;
    if (orders) return orders.actorOf(state, decision);
    const [only, another] = fightersOf(state, decision.seat);
    return another ? undefined : only;
  }

  return {
    actorOf,
    situation(state, seat, facts) {
      const { orders } = battleOf().rules;
      const view = battleOf().view(state, { seats: [seat], gm: false }, facts);
      const standing = view.tokens
        .filter(({ out }) => !out)
        .map(({ id, name }) => ({ id, name, health: orders?.healthOf(view, id) ?? null }));
      return { round: view.round, standing, alarms: orders?.alarms?.(view) ?? [] };
    },
    outlook(state, seat, world) {
      const own = fightersOf(state, seat);
      const found = new Map<string, Choice[]>();
      for (const turn of turnsAhead(battleOf(), state, seat, world)) {
        for (const decision of turn.decisions) {
          const who = actorOf(turn.state, decision);
          if (who && !found.has(who)) found.set(who, turn.choicesFor([decision]));
        }
        if (found.size >= own.length || turn.state.round > state.round + ROUNDS_AHEAD) break;
      }
      return own.flatMap((who) => (found.has(who) ? { who, choices: must(found.get(who)) } : []));
    },
  };
}
