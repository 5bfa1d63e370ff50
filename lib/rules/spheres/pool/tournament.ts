import * as z from "zod";
import { shuffled, type Dice } from "../../core/dice";
import type { Effect } from "../../core/effect";
import { copy, must } from "../../core/json";
import { personAccount } from "../../core/ledger";
import { defineRecord } from "../../core/record";
import type { Facts } from "../../core/world";
import { points } from "../vocabulary";
import { FREE, freePoints, movePool } from "./accounts";

const entrantSchema = z.object({ characterId: z.string(), personId: z.string(), name: z.string() });
export type Entrant = z.infer<typeof entrantSchema>;

const matchSchema = z.object({
  /** Characters. Null is a bye in the first round, and a place not yet won in a later one. */
  pair: z.tuple([z.string().nullable(), z.string().nullable()]),
  winner: z.string().nullable(),
  battleId: z.string().nullable(),
  /** spheres.chores: since when it has waited to start by itself, and how many battles it has had. */
  waitingSince: z.number().optional(),
  tries: z.number().optional(),
});
export type Match = z.infer<typeof matchSchema>;

const tournamentSchema = z.object({
  /** Its date, as "2027-03-01". */
  id: z.string(),
  entrants: z.array(entrantSchema),
  reminded: z.boolean(),
  /** Null until it is drawn. */
  drawnAt: z.number().nullable(),
  rounds: z.array(z.array(matchSchema)),
  prize: z.number(),
  champion: z.object({ name: z.string(), paid: z.number() }).nullable(),
});
export type Tournament = z.infer<typeof tournamentSchema>;

export const tournamentRecord = defineRecord({
  kind: "tournament",
  version: 1,
  key: "name",
  schema: tournamentSchema,
  ids: ["entrants.characterId", "entrants.personId", "rounds.pair", "rounds.winner", "rounds.battleId"],
});

export interface MatchPlace {
  tournament: string;
  round: number;
  index: number;
}

export function tournamentOf(facts: Facts, id: string): Tournament {
  const blank = { id, entrants: [], reminded: false, drawnAt: null, rounds: [], prize: 0, champion: null };
  return copy(tournamentRecord.get(facts, id) ?? blank);
}

export function tournaments(facts: Facts): Tournament[] {
  return tournamentRecord.all(facts).map(({ data }) => data);
}

export function saveTournament(tournament: Tournament): Effect {
  return tournamentRecord.put(tournament.id, tournament);
}

/** spheres.tournament: single elimination. Byes fill the first round to a power of two, and no two meet. */
export function drawBracket(characterIds: string[], dice: Dice): Match[][] {
  const drawn = shuffled(dice, characterIds);
  let matches = 1;
  while (matches * 2 < drawn.length) matches *= 2;
  const first = Array.from({ length: matches }, (_, index): Match["pair"] => [
    must(drawn[index]),
    drawn[matches + index] ?? null,
  ]);
  const rounds = [shuffled(dice, first).map((pair): Match => ({ pair, winner: null, battleId: null }))];
  for (let size = matches / 2; size >= 1; size /= 2) {
    rounds.push(Array.from({ length: size }, () => ({ pair: [null, null], winner: null, battleId: null })));
  }
  return rounds;
}

/** Changes the tournament, and returns what follows besides saving it. */
export function sendThrough(
  facts: Facts,
  tournament: Tournament,
  round: number,
  index: number,
  winner: string,
): Effect[] {
  must(tournament.rounds[round]?.[index]).winner = winner;
  const next = tournament.rounds[round + 1]?.[Math.floor(index / 2)];
  const link = { page: "tournament" };
  if (next) {
    next.pair[index % 2] = winner;
    const people = tournament.entrants
      .filter((each) => next.pair.includes(each.characterId))
      .map((each) => each.personId);
    return people.length < 2
      ? []
      : [{ type: "notify", people, text: "Your next tournament match is ready.", link }];
  }
  const { name, personId } = must(tournament.entrants.find(({ characterId }) => characterId === winner));
  const paid = Math.max(0, Math.min(tournament.prize, freePoints(facts)));
  tournament.champion = { name, paid };
  const text = `${name} wins the tournament, and a claim to ${points(paid)} of the Pool.`;
  return [
    movePool(FREE, personAccount(personId), paid, `${name} won the tournament`, {
      rule: "spheres.tournament",
    }),
    { type: "announce", text, link },
    { type: "notify", people: [personId], text, link },
  ];
}

export function matchWon(
  facts: Facts,
  { tournament: id, round, index }: MatchPlace,
  winner: string,
): Effect[] {
  const tournament = tournamentOf(facts, id);
  const match = tournament.rounds[round]?.[index];
  if (!match || match.winner || !match.pair.includes(winner)) return [];
  return [...sendThrough(facts, tournament, round, index, winner), saveTournament(tournament)];
}
