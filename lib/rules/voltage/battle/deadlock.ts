import { must } from "../../core/json";
import { sum } from "../../core/words";
import type { Moment } from "./aim";
import { whyNotActive } from "./attack-choices";
import { dealsDamage, hasBonus } from "./damage";
import { forecast, matchupsLeft } from "./forecast";
import { isUp } from "./positions";
import type { Seen, View } from "./types";

/** By then it has tried every Move, and has had the time to boost. */
const GIVES_WAY_FROM = 12;

/** Whether a Move that it can still use takes anything off one of these, for all that it knows. */
export function canHarm({ options }: View, user: Seen, foes: Seen[]): boolean {
  const moves = user.moves.filter((move) => dealsDamage(move) && !whyNotActive(user, move, user.readied));
  return foes.some((foe) =>
    moves.some((move) => {
      const blow = { user, victim: foe, move, bonus: hasBonus(move) ? ("hp" as const) : null, options };
      return forecast(blow, must(matchupsLeft(foe, move.type)[0])).length > 0;
    }),
  );
}

function healthShare(team: Seen[]): number {
  return sum(team.map(({ stats }) => stats.hp)) / sum(team.map(({ max }) => max.hp));
}

/**
 * voltage.resistance can leave two sides unable to scratch each other, whatever they do. The computer then gives
 * way unless it is ahead. It never does so in a player's seat, where a result lasts.
 */
export function givesWay({ view, user, foes }: Moment): boolean {
  if (view.round < GIVES_WAY_FROM || foes.length === 0) return false;
  if (!view.practice && view.seats.some(({ id, holder }) => id === user.seat && holder !== null))
    return false;
  const team = view.board.pokemon.filter(({ side, stats }) => side === user.side && stats.hp > 0);
  if (team.some((each) => canHarm(view, each, foes))) return false;
  return healthShare(team.filter(isUp)) <= healthShare(foes);
}
