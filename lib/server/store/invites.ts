import { and, eq, isNull } from "drizzle-orm";
import { invites } from "@/db/schema";
import type { Role } from "@/lib/rules/core/people";
import { db, now } from "../core/hall";
import { newToken } from "../core/ids";

export type Invite = typeof invites.$inferSelect;

export function addInvite(campaignId: string, role: Role, claims: string | null = null): string {
  const token = newToken();
  db().insert(invites).values({ token, campaignId, role, claims, createdAt: now() }).run();
  return token;
}

export function liveInvites(campaignId: string): Invite[] {
  const live = and(eq(invites.campaignId, campaignId), isNull(invites.revokedAt));
  return db().select().from(invites).where(live).orderBy(invites.createdAt).all();
}

export function revokePlaceLinks(placeId: string): void {
  const live = and(eq(invites.claims, placeId), isNull(invites.revokedAt));
  db().update(invites).set({ revokedAt: now() }).where(live).run();
}
