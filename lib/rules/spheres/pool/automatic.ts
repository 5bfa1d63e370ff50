import { pickOne } from "../../core/dice";
import type { Effect } from "../../core/effect";
import type { Job } from "../../core/game";
import { must } from "../../core/json";
import { isRefusal } from "../../core/refusal";
import { listOf } from "../../core/words";
import type { Facts, World } from "../../core/world";
import { DAY } from "../vocabulary";
import {
  beginMatch,
  canPlay,
  matchTitle,
  passThrough,
  teamOf,
  waitingMatch,
  type WaitingMatch,
} from "./matches";
import { saveTournament, tournaments, type Entrant, type MatchPlace } from "./tournament";

const BUSY_DAYS = 7;
const MOST_TRIES = 2;

interface Chore {
  at: number;
  run(world: World): Effect[];
}

function choreFor(facts: Facts, found: WaitingMatch, place: MatchPlace): Chore {
  const { tournament, match, rivals } = found;
  const { waitingSince, tries = 0 } = match;
  const decide = (at: number, able: Entrant[], why: string): Chore => ({
    at,
    run(world) {
      const winner = able.length === 1 ? must(able[0]) : pickOne(world.dice, rivals);
      const text = `${matchTitle(rivals)}. ${winner.name} goes through by ${able.length === 1 ? "walkover" : "lot"}: ${why}.`;
      return passThrough(world, found, place, winner.characterId, text);
    },
  });
  const absent = (able: Entrant[]): string =>
    listOf(rivals.filter((each) => !able.includes(each)).map(({ name }) => name));

  const able = rivals.filter((each) => canPlay(facts, each));
  if (able.length < 2) return decide(0, able, `${absent(able)} can't play`);
  if (waitingSince === undefined) {
    return {
      at: 0,
      run(world) {
        match.waitingSince = world.now;
        return [saveTournament(tournament)];
      },
    };
  }
  // After a battle with no winner, a referee has a day in which to step in.
  const ready = waitingSince + (tries > 0 ? DAY : 0);
  if (tries >= MOST_TRIES) return decide(ready, [], `${tries} battles had no winner`);
  const free = rivals.filter((each) => teamOf(facts, each).every(({ id }) => !facts.engagedIn(id)));
  if (free.length < 2)
    return decide(
      waitingSince + BUSY_DAYS * DAY,
      free,
      `${absent(free)} stayed busy elsewhere for ${BUSY_DAYS} days`,
    );
  return {
    at: ready,
    run(world) {
      const effects = beginMatch(world, found, place, true);
      if (isRefusal(effects)) throw new Error(effects.refused);
      return effects;
    },
  };
}

function nextChore(facts: Facts): Chore | undefined {
  if (facts.options.matches !== "automatic") return undefined;
  const chores = tournaments(facts).flatMap(({ id, rounds, champion }) =>
    (champion ? [] : rounds).flatMap((matches, round) =>
      matches.flatMap(({ winner, pair }, index) => {
        if (winner || pair.includes(null)) return [];
        const place = { tournament: id, round, index };
        const found = waitingMatch(facts, place);
        return isRefusal(found) ? [] : choreFor(facts, found, place);
      }),
    ),
  );
  return chores.toSorted((a, b) => a.at - b.at)[0];
}

/** spheres.chores: sees to one match at a time, since each changes the bracket and who is free. */
export const tournamentMatches: Job = {
  id: "tournamentMatches",
  due: (facts) => nextChore(facts)?.at ?? null,
  run: (world) => nextChore(world)?.run(world) ?? [],
};
