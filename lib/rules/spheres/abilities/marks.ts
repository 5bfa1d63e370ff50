import * as z from "zod";
import { defineDeed } from "../../core/deed";
import { mergeEdit } from "../../core/edit";
import type { Effect } from "../../core/effect";
import { defineSingleRecord } from "../../core/record";
import { isRefusal, refuse, type Refusal } from "../../core/refusal";
import type { Facts } from "../../core/world";
import { TOP_LEVEL } from "../catalogue";
import { figure, points } from "../vocabulary";
import { checkParts } from "./check";
import { partSchema } from "./part-schema";
import { tidied, type Part } from "./parts";
import { partsLines } from "./wording";

export const MOST_PENALTIES = 10;
export const MOST_MARKS = 1000;

const penaltySchema = z.object({
  /** The count of Marks at which it begins. */
  from: z.int(),
  /** Each further Mark is one more level of it. */
  grows: z.boolean(),
  parts: z.array(partSchema).max(100),
});
export type Penalty = z.infer<typeof penaltySchema>;

export const penaltiesRecord = defineSingleRecord({
  kind: "markPenalties",
  name: "penalties",
  version: 1,
  schema: z.array(penaltySchema),
  ids: [],
});

export function penaltiesOf(facts: Facts): Penalty[] {
  return penaltiesRecord.get(facts) ?? [];
}

/** spheres.marks: the penalties that this many Marks bring, each at its level. */
export function penaltiesFor(
  penalties: Penalty[],
  marks: number,
): { id: string; level: number; parts: Part[] }[] {
  return penalties.flatMap(({ from, grows, parts }, index) =>
    marks < from
      ? []
      : { id: `marks:${index}`, parts, level: grows ? Math.min(TOP_LEVEL, marks - from + 1) : 1 },
  );
}

export function penaltyLines({ from, grows, parts }: Penalty): string[] {
  const head = `From ${points(from, "Mark")}${grows ? ", a level for each Mark from there on" : ""}.`;
  return [head, ...partsLines(parts, grows ? undefined : 1)];
}

export const PENALTY_CHANGES = ["lower", "damage", "raise", "heal"] as const;

function checkPenalty({ from, parts }: Penalty): Refusal | undefined {
  const wrong = (sentence: string): Refusal => refuse("spheres.marks", sentence);
  if (from < 1 || from > MOST_MARKS)
    return wrong(`A penalty begins at 1 to ${figure(MOST_MARKS)} Marks, not ${figure(from)}.`);
  if (parts.length === 0)
    return wrong(`Add a part to the penalty from ${points(from, "Mark")}, or remove it.`);
  if (parts.some(({ when }) => when === "action"))
    return wrong("A penalty acts by itself, so it can't be an action.");
  if (parts.some(({ change }) => !PENALTY_CHANGES.some((each) => each === change)))
    return wrong("A penalty changes HP or an attribute.");
  return checkParts(parts);
}

const listSchema = z.object({ penalties: z.array(penaltySchema).max(100) });

export const savePenalties = defineDeed({
  id: "saveMarkPenalties",
  by: "gm",
  input: listSchema.extend({ seen: listSchema.optional() }),
  run({ seen, ...edited }, _person, world) {
    const merged = mergeEdit(seen, edited, { penalties: penaltiesOf(world) });
    if (isRefusal(merged)) return merged;
    const penalties = merged.penalties.map((each) => ({ ...each, parts: each.parts.map(tidied) }));
    if (penalties.length > MOST_PENALTIES)
      return refuse("spheres.marks", `Marks have at most ${MOST_PENALTIES} penalties.`);
    const problem = penalties.map(checkPenalty).find(Boolean);
    if (problem) return problem;
    const message = "The penalties of Sphere Marks were changed.";
    const effects: Effect[] = [
      penaltiesRecord.put(penalties),
      { type: "announce", text: message, link: { page: "abilities" } },
    ];
    return { effects, message };
  },
});
