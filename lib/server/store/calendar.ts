import { eq } from "drizzle-orm";
import { calendarDates } from "@/db/schema";
import type { CalendarEntry } from "@/lib/rules/core/game";
import { db, now } from "../core/hall";

export type CalendarDate = typeof calendarDates.$inferSelect;

/** Gives each date its revision: one more than the feed last gave, if it has changed since. */
export function reviseDates(campaignId: string, entries: CalendarEntry[]): CalendarDate[] {
  const given = db().select().from(calendarDates).where(eq(calendarDates.campaignId, campaignId)).all();
  const byKey = new Map(given.map((date) => [date.key, date]));
  return entries.map(({ id: key, at, title }) => {
    const before = byKey.get(key);
    if (before?.at === at && before.title === title) return before;
    const date = { campaignId, key, at, title, sequence: before ? before.sequence + 1 : 0, changedAt: now() };
    db()
      .insert(calendarDates)
      .values(date)
      .onConflictDoUpdate({ target: [calendarDates.campaignId, calendarDates.key], set: date })
      .run();
    return date;
  });
}
