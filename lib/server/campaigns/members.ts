import { and, eq, type SQL } from "drizzle-orm";
import * as z from "zod";
import { members } from "@/db/schema";
import { isGm, ROLE_NAMES, ROLES, type Role } from "@/lib/rules/core/people";
import { db, now } from "../core/hall";
import { id, newToken } from "../core/ids";
import { found, stop } from "../core/refused";
import { afterCommit } from "../core/transact";
import { DONE, verb } from "../core/verb";
import { notify, recordActivity } from "../inbox/tell";
import { inboxChanged } from "../live/announce";
import { hangUp } from "../live/hub";
import { demand, enter, type Access, type Member } from "./access";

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

const memberOf = (access: Access, userId: string): Member =>
  found(access.people.find((each) => each.id === userId));

/** Making someone the GM hands the campaign over: the old GM stays on as a co-GM. */
export const setRole = verb(z.object({ campaignId: id, userId: id, role: z.enum(ROLES) }), (user, input) => {
  const { campaignId, role } = input;
  const access = enter(user, campaignId, "gm");
  const member = memberOf(access, input.userId);
  if (isGm(member) || isGm({ role })) demand(access.person, "head");
  if (member.role === "gm") stop("Hand the campaign to another member first: it always has one GM.");
  if (role === "gm") db().update(members).set({ role: "cogm" }).where(memberRow(campaignId, user.id)).run();
  db().update(members).set({ role }).where(memberRow(campaignId, member.id)).run();
  recordActivity(access, `${member.name}'s role is now ${ROLE_NAMES[role]}.`);
  notify(access, [member.id], `Your role is now ${ROLE_NAMES[role]}.`);
  // Open pages fetch everything afresh when their stream reopens.
  for (const each of [member.id, user.id]) afterCommit(`hang-up:${each}`, () => hangUp(each));
  return DONE;
});

/** A GM removes a member, or a member leaves. Their sheets and posts stay. */
export const removeMember = verb(z.object({ campaignId: id, userId: id }), (user, { campaignId, userId }) => {
  const access = enter(user, campaignId, userId === user.id ? "member" : "gm");
  const member = memberOf(access, userId);
  if (member.role === "gm") stop("Hand the campaign to another member first: it always has one GM.");
  if (member.role === "cogm" && userId !== user.id) demand(access.person, "head");
  recordActivity(access, `${member.name} left the campaign.`);
  db().update(members).set({ removedAt: now() }).where(memberRow(campaignId, userId)).run();
  db()
    .update(members)
    .set({ standInId: null })
    .where(and(eq(members.campaignId, campaignId), eq(members.standInId, userId)))
    .run();
  afterCommit(`hang-up:${userId}`, () => hangUp(userId));
  return DONE;
});

export const setAvailability = verb(
  z.object({ campaignId: id, away: z.boolean(), standInId: id.nullable(), computerStandsIn: z.boolean() }),
  (user, { campaignId, away, computerStandsIn, ...input }) => {
    const access = enter(user, campaignId, "player");
    const standIn = away && input.standInId ? memberOf(access, input.standInId) : null;
    if (standIn?.id === user.id || standIn?.role === "spectator")
      stop("Hand your seat to another player or a GM.");
    const standInId = standIn?.id ?? null;
    db()
      .update(members)
      .set({ away, standInId, computerStandsIn })
      .where(memberRow(campaignId, user.id))
      .run();
    if (away !== access.person.away || standInId !== access.person.standInId) {
      const cover = standIn ? `; ${standIn.name} plays their seats` : "";
      recordActivity(access, away ? `${user.name} is away${cover}.` : `${user.name} is back.`);
      if (standIn) notify(access, [standIn.id], `${user.name} is away, and has handed you their seats.`);
      inboxChanged(access.people.map((person) => person.id));
    }
    return DONE;
  },
);
