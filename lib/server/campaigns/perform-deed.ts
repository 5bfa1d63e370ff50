import * as z from "zod";
import { id } from "../core/ids";
import { parse } from "../core/parse";
import { accepted, found } from "../core/refused";
import { verb } from "../core/verb";
import { storeRolls } from "../world/dice";
import { applyEffects } from "../world/effects";
import { worldOf } from "../world/world";
import { asPerson, demand, enter } from "./access";

export const performDeed = verb(
  z.object({ campaignId: id, deed: id, input: z.unknown() }),
  (user, request) => {
    const access = enter(user, request.campaignId, "player");
    const deed = found(access.game.deeds.find((each) => each.id === request.deed));
    demand(access.person, deed.by);
    const world = worldOf(access);
    const { effects, message } = accepted(
      deed.run(parse(deed.input, request.input), asPerson(access.person), world),
    );
    storeRolls(access, world.rolls, {});
    return { message, started: applyEffects(access, effects) };
  },
);
