import * as z from "zod";
import { BATTLE } from "../../core/battle/define";
import type { BattleSetup } from "../../core/battle/types";
import { defineDeed } from "../../core/deed";
import type { GameTask } from "../../core/game";
import { must } from "../../core/json";
import { isGm, type Person } from "../../core/people";
import { isRefusal, refuse, type Refusal } from "../../core/refusal";
import type { Facts } from "../../core/world";
import type { Layout, Role } from "../battle/types";
import { wholeTeam } from "../challenge/open";
import { inPlay } from "../league/roster";
import { ownSheet } from "../sheets/purchases";
import { draw, nextDate, whyNotEnter } from "./season";
import {
  matchWon,
  saveTournament,
  tournamentOf,
  tournaments,
  type Entrant,
  type Match,
  type MatchPlace,
  type Tournament,
} from "./tournament";

const RULE = "spheres.tournament";

export const signUp = defineDeed({
  id: "signUp",
  by: "player",
  input: z.object({ characterId: z.string(), enter: z.boolean() }),
  run({ characterId, enter }, person, world) {
    const character = ownSheet(world, person, characterId);
    if (isRefusal(character)) return character;
    const problem = enter && whyNotEnter(world, character);
    if (problem) return problem;
    const { name } = character.data;
    const tournament = tournamentOf(world, nextDate(world).id);
    tournament.entrants = tournament.entrants.filter((each) => each.characterId !== characterId);
    if (enter) tournament.entrants.push({ characterId, personId: must(character.ownerId), name });
    return {
      effects: [saveTournament(tournament)],
      message: `${name} ${enter ? "is signed up" : "has withdrawn"}.`,
    };
  },
});

export const drawEarly = defineDeed({
  id: "drawTournament",
  by: "gm",
  input: z.object({}),
  run(_input, _person, world) {
    const date = nextDate(world);
    if (tournamentOf(world, date.id).entrants.length === 0) return refuse(RULE, "Nobody has signed up yet.");
    return { effects: draw(world, date), message: "The bracket is drawn." };
  },
});

const place = z.object({ tournament: z.string(), round: z.int(), index: z.int() });

function waitingMatch(
  facts: Facts,
  at: MatchPlace,
): { tournament: Tournament; match: Match; rivals: Entrant[] } | Refusal {
  const tournament = tournamentOf(facts, at.tournament);
  const match = tournament.rounds[at.round]?.[at.index];
  const rivals = (match?.pair ?? []).flatMap(
    (id) => tournament.entrants.find((each) => each.characterId === id) ?? [],
  );
  if (!match || match.winner || rivals.length < 2)
    return refuse(RULE, "That match isn't waiting to be played.");
  if (match.battleId && facts.procedure(match.battleId)?.open)
    return refuse(RULE, "That match is being played.");
  return { tournament, match, rivals };
}

/** Each match that waits to be started, for its players. It is the referees' once either can't start it. */
export function matchTasks(person: Person, facts: Facts): GameTask[] {
  const canStart = ({ characterId, personId }: Entrant): boolean =>
    facts.people().some(({ id, role }) => id === personId && role !== "spectator") &&
    hasTeam(facts, characterId);
  return tournaments(facts).flatMap(({ id, rounds, champion, drawnAt }) =>
    (champion ? [] : rounds).flatMap((matches, round) =>
      matches.flatMap((_match, index): GameTask[] => {
        const found = waitingMatch(facts, { tournament: id, round, index });
        if (isRefusal(found)) return [];
        const mine = found.rivals.some(({ personId }) => personId === person.id);
        if (!mine && !isGm(person)) return [];
        const playable = found.rivals.every(canStart);
        if (playable ? !mine : !isGm(person)) return [];
        const task = {
          key: `match-${id}-${round}-${index}`,
          title: matchTitle(found.rivals),
          text: playable ? "Start your match" : "Give a walkover: this match can't be played",
          link: { page: "tournament" },
          since: drawnAt ?? facts.now,
        };
        return [task];
      }),
    ),
  );
}

function hasTeam(facts: Facts, characterId: string): boolean {
  const character = inPlay(facts, characterId);
  return character !== undefined && wholeTeam(facts, character).length > 0;
}

const matchTitle = (rivals: Entrant[]): string =>
  `Tournament: ${rivals.map(({ name }) => name).join(" against ")}`.slice(0, 120);

export const startMatch = defineDeed({
  id: "startMatch",
  by: "player",
  input: place.extend({ quickStart: z.boolean().optional() }),
  run({ quickStart = false, ...at }, person, world) {
    const found = waitingMatch(world, at);
    if (isRefusal(found)) return found;
    const { tournament, match, rivals } = found;
    if (!isGm(person) && rivals.every(({ personId }) => personId !== person.id)) {
      return refuse(RULE, "Only its two players, or a referee, can start a match.");
    }
    const roles: Record<string, Role> = {};
    const sides: BattleSetup<Layout, null>["sides"] = [];
    for (const { characterId, name } of rivals) {
      const character = inPlay(world, characterId);
      const team = character ? wholeTeam(world, character) : [];
      if (!character || team.length === 0)
        return refuse(RULE, `${name} has nobody to fight with. A referee can give a walkover.`);
      for (const { id } of team)
        roles[id] = { holder: character.ownerId, earner: characterId, guts: 1, forfeited: false };
      sides.push({ name, entries: team.map(({ id }) => ({ sheetId: id, placement: null })) });
    }
    const terms = { official: false, toTheDeath: false, live: [], paused: false, roles, match: at };
    const title = matchTitle(rivals);
    const setup: BattleSetup<Layout, null> = {
      title,
      practice: false,
      quickStart,
      layout: { killing: false, terms },
      sides,
    };
    match.battleId = world.newId();
    return {
      effects: [{ type: "start", id: match.battleId, kind: BATTLE, setup }, saveTournament(tournament)],
      message: "The match has begun.",
    };
  },
});

export const walkover = defineDeed({
  id: "walkover",
  by: "gm",
  input: place.extend({ winnerId: z.string(), reason: z.string().trim().max(300) }),
  run({ winnerId, reason, ...at }, _person, world) {
    const found = waitingMatch(world, at);
    if (isRefusal(found)) return found;
    const winner = found.rivals.find(({ characterId }) => characterId === winnerId);
    if (!winner || !reason) return refuse("table.override", "Pick one of the two, and give a reason.");
    const text = `Override: ${winner.name} goes through by walkover. Reason: ${reason}`;
    const link = { page: "tournament" };
    const people = found.rivals.map(({ personId }) => personId);
    return {
      effects: [
        { type: "announce", text, link },
        { type: "notify", people, text, link },
        ...matchWon(world, at, winnerId),
      ],
      message: `${winner.name} goes through.`,
    };
  },
});
