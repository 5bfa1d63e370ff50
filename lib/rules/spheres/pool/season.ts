import type { Effect } from "../../core/effect";
import type { Job } from "../../core/game";
import { BANK } from "../../core/ledger";
import { refuse, type Refusal } from "../../core/refusal";
import { sum } from "../../core/words";
import { isAbandoned, type Facts, type World } from "../../core/world";
import { wholeTeam } from "../challenge/open";
import { inLeagueZone } from "../league/zone";
import { inPlay, living } from "../league/roster";
import type { BuildSheet } from "../sheets/build";
import { DAY, points, POOL } from "../vocabulary";
import { MOVING_IN } from "./accounts";
import {
  drawBracket,
  saveTournament,
  sendThrough,
  tournamentOf,
  tournaments,
  type Entrant,
  type Tournament,
} from "./tournament";

const REMINDER = 7 * DAY;

export interface TournamentDate {
  id: string;
  at: number;
}

/** spheres.tournament: 1 December, March, June and September, as the day begins in the reset's time zone. */
export function dateAfter(facts: Facts, after: number): TournamentDate {
  const from = inLeagueZone(facts.options, after);
  const day = from
    .toPlainDate()
    .with({ day: 1 })
    .add({ months: 3 - (from.month % 3) });
  return { id: day.toString(), at: day.toZonedDateTime(from.timeZoneId).epochMilliseconds };
}

/** The first that has not been drawn. The two days cover a change of time zone since the last. */
export function nextDate(facts: Facts): TournamentDate {
  const last = tournaments(facts).findLast(({ drawnAt }) => drawnAt !== null);
  return dateAfter(facts, last ? Date.parse(last.id) + 2 * DAY : facts.createdAt);
}

/** The Pool's net growth over the prize's period, up to `until`. */
export function prizeAt(facts: Facts, until: number): number {
  const held = tournaments(facts).findLast(({ rounds }) => rounds.length > 0);
  const monthAgo = inLeagueZone(facts.options, until).subtract({ months: 1 }).epochMilliseconds;
  const since = Math.max(held?.drawnAt ?? -1, facts.options.prize === "lastMonth" ? monthAgo : -1);
  const changes = facts
    .entries(POOL, BANK)
    .filter(({ at, rule }) => at > since && at <= until && rule !== MOVING_IN);
  return Math.max(0, sum(changes.map(({ from, amount }) => (from === BANK ? amount : -amount))));
}

export function whyNotEnter(facts: Facts, character: BuildSheet | undefined): Refusal | undefined {
  const no = (sentence: string): Refusal => refuse("spheres.tournament", sentence);
  if (character?.kind !== "character" || character.ownerId === null || character.hidden) {
    return no("Only a player's character can enter.");
  }
  if (isAbandoned(facts, character)) return no(`${character.data.name}'s player no longer plays here.`);
  if (living(facts, "npc").some(({ ownerId }) => ownerId === character.ownerId)) {
    return no(`${character.data.name}'s player has an NPC in the Pool, and can't enter.`);
  }
  return wholeTeam(facts, character).length === 0
    ? no(`${character.data.name} has no monster to fight with.`)
    : undefined;
}

/** Those who have lost the right to enter since they signed up are left out, and told why. */
export function draw(world: World, { id, at }: TournamentDate): Effect[] {
  const signedUp = tournamentOf(world, id);
  const link = { page: "tournament" };
  const entrants: Entrant[] = [];
  const dropped: Effect[] = [];
  for (const entrant of signedUp.entrants) {
    const character = inPlay(world, entrant.characterId);
    const why = character ? whyNotEnter(world, character)?.refused : "That character is no longer in play.";
    const text = `${entrant.name} was left out of the tournament's draw. ${why}`;
    if (why) dropped.push({ type: "notify", people: [entrant.personId], text, link });
    else entrants.push(entrant);
  }
  const drawnAt = Math.min(at, world.now);
  const tournament: Tournament = { ...signedUp, entrants, drawnAt, reminded: true };
  if (entrants.length === 0) {
    return [
      ...dropped,
      saveTournament(tournament),
      { type: "announce", text: "Nobody entered this quarter's tournament.", link },
    ];
  }
  tournament.prize = prizeAt(world, drawnAt);
  tournament.rounds = drawBracket(
    entrants.map(({ characterId }) => characterId),
    world.dice,
  );
  const text = `The tournament is drawn: ${points(entrants.length, "entrant")}, for up to ${points(tournament.prize)}.`;
  const byes = (tournament.rounds[0] ?? []).flatMap(({ pair: [lucky, other] }, index) =>
    lucky && other === null ? sendThrough(world, tournament, 0, index, lucky) : [],
  );
  const people = entrants.map(({ personId }) => personId);
  return [
    { type: "announce", text, link },
    { type: "notify", people, text, link },
    ...dropped,
    ...byes,
    saveTournament(tournament),
  ];
}

export const tournamentSeason: Job = {
  id: "tournament",
  due(facts) {
    const { id, at } = nextDate(facts);
    return tournamentOf(facts, id).reminded ? at : at - REMINDER;
  },
  run(world) {
    const date = nextDate(world);
    if (world.now >= date.at) return draw(world, date);
    const day = new Date(date.id).toLocaleDateString("en-GB", {
      day: "numeric",
      month: "long",
      timeZone: "UTC",
    });
    const text = `The NPC Pool tournament is drawn on ${day}. Players with no NPC in the Pool can sign up until then.`;
    return [
      saveTournament({ ...tournamentOf(world, date.id), reminded: true }),
      { type: "notify", people: world.people().map(({ id }) => id), text, link: { page: "tournament" } },
    ];
  },
};
