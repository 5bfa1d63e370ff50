import type { Effect } from "../../core/effect";
import type { Facts } from "../../core/world";

/** A character's official battles. */
export interface Tally {
  wins: number;
  losses: number;
  draws: number;
}

export function tallyOf(facts: Facts, characterId: string): Tally {
  return (facts.record("tally", characterId) as Tally | undefined) ?? { wins: 0, losses: 0, draws: 0 };
}

export function countResult(facts: Facts, characterId: string, result: keyof Tally): Effect {
  const tally = tallyOf(facts, characterId);
  return { type: "record", kind: "tally", id: characterId, data: { ...tally, [result]: tally[result] + 1 } };
}
