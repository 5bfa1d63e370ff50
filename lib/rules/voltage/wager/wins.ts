import type { Effect } from "../../core/effect";
import type { Facts } from "../../core/world";

const WIN = "wagerWin";

/** A won wager that may still be called on: for an override in its battle, or for a purchase in Downtime. */
export interface Win {
  trainerId: string;
  trainer: string;
  attempt: string;
  /** The key of the battle that it was made in. */
  battle: string | null;
  /** The number of the Downtime that was open, until a purchase uses the win up. */
  downtime: number | null;
}

export function saveWin(id: string, win: Win | null): Effect {
  return { type: "record", kind: WIN, id, data: win };
}

export function allWins(facts: Facts): { id: string; win: Win }[] {
  return facts.records(WIN).map(({ id, data }) => ({ id, win: data as Win }));
}

export function winsInBattle(key: string, facts: Facts): { id: string; text: string }[] {
  return allWins(facts)
    .filter(({ win }) => win.battle === key)
    .map(({ id, win }) => ({ id, text: `${win.trainer}'s wager “${win.attempt}”` }));
}
