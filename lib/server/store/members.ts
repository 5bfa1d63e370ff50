import { and, count, eq, isNotNull, sql, type SQL } from "drizzle-orm";
import { members, users } from "@/db/schema";
import type { Role } from "@/lib/rules/core/people";
import { db, now } from "../core/hall";
import { newToken } from "../core/ids";
import { LIMITS } from "../core/limits";
import { stop } from "../core/refused";
import { demandAccount } from "./confine";
import type { User } from "./users";

export function memberRow(campaignId: string, userId: string): SQL | undefined {
  return and(eq(members.campaignId, campaignId), eq(members.userId, userId));
}

export function addMember(campaignId: string, userId: string, role: Role): void {
  const fresh = {
    role,
    feedToken: newToken(),
    away: false,
    standInId: null,
    joinedAt: now(),
    removedAt: null,
  };
  db()
    .insert(members)
    .values({ campaignId, userId, ...fresh })
    .onConflictDoUpdate({ target: [members.campaignId, members.userId], set: fresh })
    .run();
}

export function checkRoomForCampaign(user: User): void {
  demandAccount(user);
  const own = and(eq(members.userId, user.id), eq(members.role, "gm"));
  if ((db().select({ n: count() }).from(members).where(own).get()?.n ?? 0) >= LIMITS.campaignsEach) {
    stop("invalid", `One person can run at most ${LIMITS.campaignsEach} campaigns.`);
  }
}

/** Those who have left or were removed, and have an account to come back with. */
export function formerMembers(campaignId: string): { id: string; name: string; barred: boolean }[] {
  return db()
    .select({ id: users.id, name: users.name, barred: members.barred })
    .from(members)
    .innerJoin(users, eq(users.id, members.userId))
    .where(and(eq(members.campaignId, campaignId), isNotNull(members.removedAt), isNotNull(users.nameKey)))
    .orderBy(members.removedAt)
    .all();
}

/** How many came before this member, whether or not they are still here. */
export function joinedBefore(campaignId: string, userId: string): number {
  return db()
    .select({ id: members.userId })
    .from(members)
    .where(eq(members.campaignId, campaignId))
    .orderBy(sql`rowid`)
    .all()
    .findIndex(({ id }) => id === userId);
}
