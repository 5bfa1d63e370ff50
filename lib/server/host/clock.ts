import { gt } from "drizzle-orm";
import { deliveries, discordMessages } from "@/db/schema";
import { db, now } from "../core/hall";
import { MINUTE } from "../core/limits";
import { putSetting, setting } from "../core/settings";
import { makeChange } from "../relay/relay";
import { postponeDeadlines } from "../store/waits";

/** A longer gap between two beats means that the machine was asleep, or that its clock was set. */
const JUMP_MS = 2 * MINUTE;

const sinceHeartbeat = (): number => now() - (setting("heartbeat") ?? now());

export function hasClockJumped(): boolean {
  return Math.abs(sinceHeartbeat()) > JUMP_MS;
}

/** Moves deadlines by the time since the last heartbeat, forwards or back, so that each keeps what it had left. */
export function resume(): void {
  makeChange(() => {
    const gap = sinceHeartbeat();
    postponeDeadlines(gap);
    for (const table of gap < 0 ? [deliveries, discordMessages] : [])
      db().update(table).set({ dueAt: now() }).where(gt(table.dueAt, now())).run();
    putSetting("heartbeat", now());
  });
}
