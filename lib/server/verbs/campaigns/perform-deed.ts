import * as z from "zod";
import type { Effect } from "@/lib/rules/core/effect";
import { refuse } from "@/lib/rules/core/refusal";
import { id } from "../../core/ids";
import { parse } from "../../core/parse";
import { accepted, found, stop } from "../../core/refused";
import { applyEffects } from "../../engine/commit";
import { inScene, sceneOfWork } from "../../engine/posts";
import { worldOf } from "../../engine/world";
import { storeRolls } from "../../store/rolls";
import { asPerson, demand, enter } from "../../store/scope";
import { verb } from "../verb";

/** table.dice: what a deed tells the table says so when its dice were typed in. */
function markTyped(effect: Effect): Effect {
  return effect.type === "announce" ? { ...effect, text: `${effect.text} (Real dice, typed in.)` } : effect;
}

/** Some deeds take their scene as part of their own input. */
const namesScene = z.object({ sceneId: id });

export const performDeed = verb(
  z.object({
    campaignId: id,
    deed: id,
    input: z.unknown(),
    /** Present to roll real dice: the faces typed in so far. */
    faces: z.array(z.int()).max(2000).optional(),
    /** The scene that it is done in, and leaves its line in. */
    sceneId: id.optional(),
  }),
  (user, request) => {
    const sceneId = request.sceneId ?? namesScene.safeParse(request.input).data?.sceneId;
    const scope = inScene(enter(user, request.campaignId, "player"), sceneId);
    const deed = found(scope.game.deeds.find((each) => each.id === request.deed));
    demand(scope.person, deed.by);
    if (request.faces && scope.options.physicalDice !== "on")
      stop(refuse("table.dice", "The house rules here don't allow real dice."));
    const world = worldOf(scope, request.faces);
    const { effects, message } = accepted(
      deed.run(parse(deed.input, request.input), asPerson(scope.person), world),
    );
    const secret = sceneOfWork(scope)?.gmOnly;
    storeRolls(scope, secret ? world.rolls.map((roll) => ({ ...roll, secret })) : world.rolls, {});
    const typed = world.rolls.some((roll) => roll.typed);
    return { message, started: applyEffects(scope, typed ? effects.map(markTyped) : effects) };
  },
);
