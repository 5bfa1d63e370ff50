import * as z from "zod";
import { defineDeed, type DeedResult } from "../core/deed";
import { isGm, type Person } from "../core/people";
import { defineRecord } from "../core/record";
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

const NO_SCENE = "table";

/** The dice that lie on the table, or in one scene, for all to see. */
export type ShownRoll = Told & { by: string; at: number };

/** Kept under the scene's id, or `NO_SCENE`. */
export const shownRollRecord = defineRecord<ShownRoll>({
  kind: "shownRoll",
  version: 1,
  key: "id",
  schema: z.object({
    title: z.string(),
    verdict: z.string(),
    working: z.string(),
    dice: z.array(z.object({ label: z.string(), faces: z.array(z.number()), hitOn: z.number().optional() })),
    by: z.string(),
    at: z.number(),
  }),
  ids: [],
});

export function shownRoll(facts: Facts, sceneId = NO_SCENE): ShownRoll | null {
  return shownRollRecord.get(facts, sceneId) ?? null;
}

function show(told: Told, person: Person, world: World, sceneId?: string): DeedResult {
  const data: ShownRoll = { ...told, by: person.name, at: world.now };
  return {
    effects: [
      { type: "announce", text: `${told.title}: ${told.verdict}. ${told.working}.`, sceneId },
      shownRollRecord.put(sceneId ?? NO_SCENE, data),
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

export const CHECK_DEEDS = [check, opposed];
