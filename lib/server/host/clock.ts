import { gt } from "drizzle-orm";
import { deliveries } from "@/db/schema";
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
    if (gap < 0) db().update(deliveries).set({ dueAt: now() }).where(gt(deliveries.dueAt, now())).run();
    putSetting("heartbeat", now());
  });
}
