import * as z from "zod";
import { defineDeed } from "../../core/deed";
import type { GameTask } from "../../core/game";
import { must } from "../../core/json";
import { isGm, type Person } from "../../core/people";
import { isRefusal, refuse } from "../../core/refusal";
import type { Facts } from "../../core/world";
import { ownSheet } from "../sheets/purchases";
import { beginMatch, canPlay, matchTitle, passThrough, waitingMatch } from "./matches";
import { draw, nextDate, whyNotEnter } from "./season";
import { saveTournament, tournamentOf, tournaments } from "./tournament";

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

/** Each match that waits to be started, for its players. It is the referees' once either can't start it. */
export function matchTasks(person: Person, facts: Facts): GameTask[] {
  if (facts.options.matches === "automatic") return [];
  return tournaments(facts).flatMap(({ id, rounds, champion, drawnAt }) =>
    (champion ? [] : rounds).flatMap((matches, round) =>
      matches.flatMap((_match, index): GameTask[] => {
        const found = waitingMatch(facts, { tournament: id, round, index });
        if (isRefusal(found)) return [];
        const mine = found.rivals.some(({ personId }) => personId === person.id);
        if (!mine && !isGm(person)) return [];
        const playable = found.rivals.every((each) => canPlay(facts, each));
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

export const startMatch = defineDeed({
  id: "startMatch",
  by: "player",
  input: place.extend({ quickStart: z.boolean().optional() }),
  run({ quickStart = false, ...at }, person, world) {
    const found = waitingMatch(world, at);
    if (isRefusal(found)) return found;

    if (!isGm(person) && found.rivals.every(({ personId }) => personId !== person.id)) {
      return refuse(RULE, "Only its two players, or a referee, can start a match.");
    }
    const effects = beginMatch(world, found, at, quickStart);
    return isRefusal(effects) ? effects : { effects, message: "The match has begun." };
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
    return {
      effects: passThrough(world, found, at, winnerId, text),
      message: `${winner.name} goes through.`,
    };
  },
});
