import * as z from "zod";
import { BATTLE } from "../../core/battle/define";
import type { Effect } from "../../core/effect";
import { defineRecord } from "../../core/record";
import type { Facts } from "../../core/world";
import type { State } from "../battle/types";

const winSchema = z.object({
  trainerId: z.string(),
  trainer: z.string(),
  attempt: z.string(),
  /** The key of the battle that it was made in. */
  battle: z.string().nullable(),
  /** The number of the Downtime that was open, until a purchase uses the win up. */
  downtime: z.number().nullable(),
});
export type Win = z.infer<typeof winSchema>;

/** A won wager that may still be called on: for an override in its battle, or for a purchase in Downtime. */
export const winRecord = defineRecord({
  kind: "wagerWin",
  version: 1,
  key: "id",
  schema: winSchema,
  ids: ["trainerId", "battle"],
});

export function allWins(facts: Facts): { id: string; win: Win }[] {
  return winRecord.all(facts).map(({ id, data }) => ({ id, win: data }));
}

export function winsInBattle(key: string, facts: Facts): { id: string; text: string }[] {
  return allWins(facts)
    .filter(({ win }) => win.battle === key)
    .map(({ id, win }) => ({ id, text: `${win.trainer}'s wager “${win.attempt}”` }));
}

/**
 * Takes out the wins that nothing can call on any more, so that the list stays short. Not for an open Downtime: there
 * a reversed purchase gives a used win back.
 */
export function dropSpentWins(facts: Facts): Effect[] {
  const running = facts.openProcedures(BATTLE).map(({ state }) => (state as State).board.key);
  return allWins(facts).flatMap(({ id, win }) =>
    win.battle && running.includes(win.battle) ? [] : winRecord.remove(id),
  );
}
