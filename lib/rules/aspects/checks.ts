import * as z from "zod";
import { defineDeed, type Deed, type DeedResult } from "../core/game";
import { isGm, type Person } from "../core/people";
import { refuse } from "../core/refusal";
import type { Facts, World } from "../core/world";
import {
  MIDDLES,
  rivalNames,
  rollCheck,
  rollOpposed,
  TARGETS,
  tellCheck,
  tellOpposed,
  type Told,
} from "./rolls";

const SHOWN = "shownRoll";
const NO_SCENE = "table";

/** The dice that lie on the table, or in one scene, for all to see. */
export type ShownRoll = Told & { by: string; at: number };

export function shownRoll(facts: Facts, sceneId = NO_SCENE): ShownRoll | null {
  return (facts.record(SHOWN, sceneId) as ShownRoll | undefined) ?? null;
}

function show(told: Told, person: Person, world: World, sceneId?: string): DeedResult {
  const data: ShownRoll = { ...told, by: person.name, at: world.now };
  return {
    effects: [
      { type: "announce", text: `${told.title}: ${told.verdict}. ${told.working}.`, sceneId },
      { type: "record", kind: SHOWN, id: sceneId ?? NO_SCENE, data },
    ],
    message: "",
  };
}

const name = z.string().trim().max(60).default("");
const sceneId = z.string().min(1).optional();

const check = defineDeed({
  id: "check",
  by: "player",
  input: z.object({
    who: name,
    difficulty: z.literal([...TARGETS, "easy", "impossible"]),
    degrees: z.boolean().default(false),
    sceneId,
  }),
  run({ who, difficulty, degrees, sceneId }, person, world) {
    if (typeof difficulty === "string" && !isGm(person))
      return refuse("aspects.check", `Only the GM can rule an action ${difficulty}.`);
    const actor = who || person.name;
    return show(tellCheck(rollCheck(difficulty, degrees, actor, world.dice), actor), person, world, sceneId);
  },
});

const opposed = defineDeed({
  id: "opposed",
  by: "player",
  input: z.object({ a: name, b: name, middle: z.literal(MIDDLES), sceneId }),
  run({ middle, sceneId, ...names }, person, world) {
    const [a, b] = rivalNames(names.a, names.b);
    return show(tellOpposed(rollOpposed(middle, a, b, world.dice), a, b), person, world, sceneId);
  },
});

export const CHECK_DEEDS: Deed[] = [check, opposed];
