import { BATTLE } from "../../core/battle/define";
import type { BattleSetup } from "../../core/battle/types";
import type { Effect } from "../../core/effect";
import { must } from "../../core/json";
import { refuse, type Refusal } from "../../core/refusal";
import type { Facts, World } from "../../core/world";
import type { Layout, Role } from "../battle/types";
import { wholeTeam } from "../challenge/open";
import { inPlay } from "../league/roster";
import type { BuildSheet } from "../sheets/build";
import {
  matchWon,
  saveTournament,
  tournamentOf,
  type Entrant,
  type Match,
  type MatchPlace,
  type Tournament,
} from "./tournament";

const RULE = "spheres.tournament";

export interface WaitingMatch {
  tournament: Tournament;
  match: Match;
  rivals: Entrant[];
}

export function waitingMatch(facts: Facts, at: MatchPlace): WaitingMatch | Refusal {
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

export function teamOf(facts: Facts, { characterId }: Entrant): BuildSheet[] {
  const character = inPlay(facts, characterId);
  return character ? wholeTeam(facts, character) : [];
}

export function canPlay(facts: Facts, entrant: Entrant): boolean {
  return (
    facts.people().some(({ id, role }) => id === entrant.personId && role !== "spectator") &&
    teamOf(facts, entrant).length > 0
  );
}

export const matchTitle = (rivals: Entrant[]): string =>
  `Tournament: ${rivals.map(({ name }) => name).join(" against ")}`.slice(0, 120);

export function beginMatch(
  world: World,
  { tournament, match, rivals }: WaitingMatch,
  at: MatchPlace,
  quickStart: boolean,
): Effect[] | Refusal {
  const roles: Record<string, Role> = {};
  const sides: BattleSetup<Layout, null>["sides"] = [];
  for (const entrant of rivals) {
    const { characterId, name } = entrant;
    const team = teamOf(world, entrant);
    if (team.length === 0)
      return refuse(RULE, `${name} has nobody to fight with. A referee can give a walkover.`);
    const holder = must(inPlay(world, characterId)).ownerId;
    for (const { id } of team) roles[id] = { holder, earner: characterId, guts: 1, forfeited: false };
    sides.push({ name, entries: team.map(({ id }) => ({ sheetId: id, placement: null })) });
  }
  const terms = { official: false, toTheDeath: false, live: [], paused: false, roles, match: at };
  const setup: BattleSetup<Layout, null> = {
    title: matchTitle(rivals),
    practice: false,
    quickStart,
    layout: { killing: false, terms },
    sides,
  };
  match.battleId = world.newId();
  match.tries = (match.tries ?? 0) + 1;
  delete match.waitingSince;
  return [{ type: "start", id: match.battleId, kind: BATTLE, setup }, saveTournament(tournament)];
}

/** Decides a match without a battle, and says why. */
export function passThrough(
  facts: Facts,
  { rivals }: WaitingMatch,
  at: MatchPlace,
  winnerId: string,
  text: string,
): Effect[] {
  const link = { page: "tournament" };
  const people = rivals.map(({ personId }) => personId);
  return [
    { type: "announce", text, link },
    { type: "notify", people, text, link },
    ...matchWon(facts, at, winnerId),
  ];
}
