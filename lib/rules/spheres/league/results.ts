import * as z from "zod";
import { BATTLE } from "../../core/battle/define";
import type { Effect } from "../../core/effect";
import type { Job } from "../../core/game";
import { defineRecord, defineSingleRecord } from "../../core/record";
import type { Facts } from "../../core/world";
import type { State } from "../battle/types";
import { participants, rewardsOf } from "../battle/verdict";
import { tallyRecord, type Tally } from "./tally";

/** Below the most records that a campaign may have of one kind. Past it, the oldest make room. */
const MOST_RESULTS = 5000;

const sideSchema = z.object({
  name: z.string(),
  won: z.boolean(),
  characters: z.array(z.object({ id: z.string(), name: z.string(), gain: z.number() })),
});

const resultSchema = z.object({
  at: z.number(),
  kind: z.enum(["official", "unofficial", "tournament"]),
  /** Someone lost automatically. */
  forfeit: z.boolean(),
  rounds: z.number(),
  sides: z.array(sideSchema),
});
type StoredResult = z.infer<typeof resultSchema>;
export type Result = StoredResult & { id: string };

/** A confirmed battle that came of a challenge or a tournament, kept under its id. */
export const resultRecord = defineRecord({
  kind: "result",
  version: 1,
  key: "id",
  schema: resultSchema,
  ids: ["sides.characters.id"],
});

/** Present once the battles from before results were kept have theirs. */
export const resultsComplete = defineSingleRecord({
  kind: "league",
  name: "resultsComplete",
  version: 1,
  schema: z.literal(true),
  ids: [],
});

function resultOf(state: State, facts: Facts, at: number): StoredResult | undefined {
  const { terms } = state.board;
  if (!terms) return undefined;
  const rewards = rewardsOf(state);
  const sides = state.sides.map(({ id: side, name }) => {
    const earners = participants(state).flatMap((each) => (each.side === side && each.earner) || []);
    const characters = [...new Set(earners)].map((id) => ({
      id,
      name: facts.sheet(id)?.data.name ?? name,
      gain: rewards.find(({ earner }) => earner === id)?.amount ?? 0,
    }));
    return { name, won: state.result?.winner === side, characters };
  });
  const kind = terms.match ? "tournament" : terms.official ? "official" : "unofficial";
  return {
    at,
    kind,
    forfeit: state.combatants.some(({ fate }) => fate === "forfeited"),
    rounds: state.round,
    sides,
  };
}

export function recordResult(state: State, battleId: string, facts: Facts): Effect[] {
  const result = resultOf(state, facts, facts.now);
  if (!result) return [];
  const oldest = resultsOf(facts).slice(MOST_RESULTS - 1);
  return [...oldest.map(({ id }) => resultRecord.remove(id)), resultRecord.put(battleId, result)];
}

/** Newest first. */
export function resultsOf(facts: Facts): Result[] {
  return resultRecord
    .all(facts)
    .map(({ id, data }) => ({ ...data, id }))
    .reverse()
    .sort((a, b) => b.at - a.at);
}

/** Once in each league that has had an official battle. Such results are dated by when their battles began. */
export const earlierResults: Job = {
  id: "earlierResults",
  due: (facts) => (!resultsComplete.get(facts) && tallyRecord.all(facts).length > 0 ? 0 : null),
  run(world) {
    const confirmed = world.closedProcedures(BATTLE).filter(({ outcome }) => outcome !== "Called off");
    const effects = confirmed
      .slice(0, MOST_RESULTS)
      .reverse()
      .flatMap(({ id }) => {
        const battle = resultRecord.get(world, id) ? undefined : world.procedure(id);
        const result = battle && resultOf(battle.state as State, world, battle.startedAt);
        return result ? resultRecord.put(id, result) : [];
      });
    return [...effects, resultsComplete.put(true)];
  },
};

export interface Rivalry extends Tally {
  id: string;
  name: string;
}

/** A character's official battles against each other character, the most fought first. */
export function rivalriesOf(results: Result[], characterId: string): Rivalry[] {
  const rivalries = new Map<string, Rivalry>();
  for (const { sides } of results.filter(({ kind }) => kind === "official")) {
    const own = sides.find(({ characters }) => characters.some(({ id }) => id === characterId));
    if (!own) continue;
    for (const side of sides.filter((each) => each !== own)) {
      for (const { id, name } of side.characters) {
        const rivalry = rivalries.get(id) ?? { id, name, wins: 0, losses: 0, draws: 0 };
        rivalry[own.won ? "wins" : side.won ? "losses" : "draws"] += 1;
        rivalries.set(id, rivalry);
      }
    }
  }
  const fought = ({ wins, losses, draws }: Tally): number => wins + losses + draws;
  return [...rivalries.values()].sort((a, b) => fought(b) - fought(a));
}
