import { and, count, eq, isNotNull } from "drizzle-orm";
import { guides } from "@/db/schema";
import { db } from "../core/hall";
import { prepared } from "../core/prepared";
import type { Member, Scope } from "./scope";

export type Guide = typeof guides.$inferSelect;

export function guideOf(campaignId: string): Guide | undefined {
  return db().select().from(guides).where(eq(guides.campaignId, campaignId)).get();
}

export function addGuide(guide: typeof guides.$inferInsert): void {
  db().insert(guides).values(guide).run();
}

export function updateGuide(campaignId: string, change: Partial<Guide>): void {
  db().update(guides).set(change).where(eq(guides.campaignId, campaignId)).run();
}

const due = prepared((database) =>
  database.select({ id: guides.campaignId }).from(guides).where(eq(guides.due, true)),
);

export const dueAdventures = (): string[] =>
  due()
    .all()
    .map(({ id }) => id);

export function adventuresOf(userId: string): number {
  const own = and(eq(guides.userId, userId), isNotNull(guides.staging));
  return db().select({ n: count() }).from(guides).where(own).get()?.n ?? 0;
}

/** The member whom the computer plays in a sample adventure, until it is removed or someone claims its place. */
export function understudyOf({ campaign, people }: Scope): Member | undefined {
  const id = campaign.sample ? guideOf(campaign.id)?.staging?.understudyId : undefined;
  return people.find((person) => person.id === id && person.unclaimed);
}
