import * as z from "zod";
import type { Effect } from "../../core/effect";
import { defineRecord } from "../../core/record";
import type { Facts } from "../../core/world";

const tallySchema = z.object({ wins: z.number(), losses: z.number(), draws: z.number() });
export type Tally = z.infer<typeof tallySchema>;

/** A character's official battles, kept under its id. */
export const tallyRecord = defineRecord({
  kind: "tally",
  version: 1,
  key: "id",
  schema: tallySchema,
  ids: [],
});

export function tallyOf(facts: Facts, characterId: string): Tally {
  return tallyRecord.get(facts, characterId) ?? { wins: 0, losses: 0, draws: 0 };
}

export function countResult(facts: Facts, characterId: string, result: keyof Tally): Effect {
  const tally = tallyOf(facts, characterId);
  return tallyRecord.put(characterId, { ...tally, [result]: tally[result] + 1 });
}
