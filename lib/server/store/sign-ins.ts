import { eq } from "drizzle-orm";
import { endedSignIns } from "@/db/schema";
import { db, now } from "../core/hall";
import { DAY } from "../core/limits";
import { placeholder, prepared } from "../core/prepared";

/** How long a device stays signed in without a visit. */
export const SIGN_IN_MS = 90 * DAY;

const ended = prepared((database) =>
  database
    .select({ id: endedSignIns.id })
    .from(endedSignIns)
    .where(eq(endedSignIns.id, placeholder("id"))),
);

export function hasEnded(id: string): boolean {
  return ended().get({ id }) !== undefined;
}

/** Remembered a day longer than the newest cookie of it can last. */
export function endSignIn(id: string): void {
  db()
    .insert(endedSignIns)
    .values({ id, expiresAt: now() + SIGN_IN_MS + DAY })
    .onConflictDoNothing()
    .run();
}
