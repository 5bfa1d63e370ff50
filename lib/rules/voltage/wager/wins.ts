import type { Effect } from "../../core/effect";
import type { Facts } from "../../core/world";

const WIN = "wagerWin";

/** A won wager that may still be called on: for an override in its battle, or for a purchase in Downtime. */
export interface Win {
  trainerId: string;
  trainer: string;
  attempt: string;
  battle: { id: string; title: string } | null;
  /** The number of the Downtime that was open, until a purchase uses the win up. */
  downtime: number | null;
}

export function saveWin(id: string, win: Win | null): Effect {
  return { type: "record", kind: WIN, id, data: win };
}

export function allWins(facts: Facts): { id: string; win: Win }[] {
  return facts.records(WIN).map(({ id, data }) => ({ id, win: data as Win }));
}

/** A battle's state doesn't hold its own id, so it is known by its title among the open ones. */
export function winsInBattle({ title }: { title: string }, facts: Facts): { id: string; text: string }[] {
  return allWins(facts)
    .filter(({ win }) => win.battle?.title === title && facts.procedure(win.battle.id)?.open)
    .map(({ id, win }) => ({ id, text: `${win.trainer}'s wager “${win.attempt}”` }));
}
