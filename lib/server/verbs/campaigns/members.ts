import { and, eq } from "drizzle-orm";
import * as z from "zod";
import { campaigns, members } from "@/db/schema";
import { mergeEdit } from "@/lib/rules/core/edit";
import { isGm, ROLES } from "@/lib/rules/core/people";
import { db, now } from "../../core/hall";
import { id } from "../../core/ids";
import { accepted, found, stop } from "../../core/refused";
import { happen } from "../../engine/happenings";
import { reseat } from "../../engine/waits";
import { understudyOf } from "../../store/guides";
import { revokePlaceLinks } from "../../store/invites";
import { formerMembers, memberRow } from "../../store/members";
import { demand, enter, type Member, type MemberScope } from "../../store/scope";
import { DONE, verb } from "../verb";

const memberOf = (scope: MemberScope, userId: string): Member =>
  found(scope.people.find((each) => each.id === userId));

/** Making someone the GM hands the campaign over: the old GM stays on as a co-GM. */
export const setRole = verb(z.object({ campaignId: id, userId: id, role: z.enum(ROLES) }), (user, input) => {
  const { campaignId, role } = input;
  const scope = enter(user, campaignId, "gm");
  const member = memberOf(scope, input.userId);
  if (isGm(member) || isGm({ role })) demand(scope.person, "head");
  if (member.role === "gm")
    stop("invalid", "Hand the campaign to another member first: it always has one GM.");
  if (role === "gm" && member.unclaimed)
    stop("invalid", `Nobody has claimed ${member.name}'s place yet, so the campaign would have no GM.`);
  if (member.guest && isGm({ role }))
    stop(
      "invalid",
      `${member.name} has a seat and no account. A GM needs an account, so have them claim it first.`,
    );
  // Whoever has seen the old link mustn't get more by it than it was made for.
  if (member.unclaimed || member.guest) revokePlaceLinks(member.id);
  if (role === "gm") db().update(members).set({ role: "cogm" }).where(memberRow(campaignId, user.id)).run();
  db().update(members).set({ role }).where(memberRow(campaignId, member.id)).run();
  happen({ type: "roleChanged", scope, member, role });
  reseat(scope);
  return DONE;
});

/** A GM removes a member, or a member leaves. Their sheets and posts stay. */
export const removeMember = verb(
  z.object({ campaignId: id, userId: id, bar: z.boolean().default(false) }),
  (user, { campaignId, userId, bar }) => {
    const scope = enter(user, campaignId, userId === user.id && !user.guest ? "member" : "gm");
    const member = memberOf(scope, userId);
    if (member.role === "gm")
      stop("invalid", "Hand the campaign to another member first: it always has one GM.");
    if (member.role === "cogm" && userId !== user.id) demand(scope.person, "head");
    db()
      .update(members)
      .set({ removedAt: now(), barred: bar && userId !== user.id })
      .where(memberRow(campaignId, userId))
      .run();
    db()
      .update(members)
      .set({ standInId: null })
      .where(and(eq(members.campaignId, campaignId), eq(members.standInId, userId)))
      .run();
    if (member.unclaimed || member.guest) revokePlaceLinks(userId);
    happen({ type: "memberLeft", scope, member });
    reseat(scope);
    // The computer has nobody left to run its sample for.
    if (understudyOf(scope)?.role === "gm")
      db().update(campaigns).set({ deletedAt: now() }).where(eq(campaigns.id, campaignId)).run();
    return DONE;
  },
);

/** Whether invite links let a former member back in. */
export const setBarred = verb(
  z.object({ campaignId: id, userId: id, barred: z.boolean() }),
  (user, { campaignId, userId, barred }) => {
    const scope = enter(user, campaignId, "gm");
    found(formerMembers(campaignId).some((former) => former.id === userId));
    db().update(members).set({ barred }).where(memberRow(campaignId, userId)).run();
    happen({ type: "settingsChanged", scope });
    return DONE;
  },
);

const availability = z.object({ away: z.boolean(), standInId: id.nullable(), computerStandsIn: z.boolean() });

export const setAvailability = verb(
  availability.extend({ campaignId: id, seen: availability.optional() }),
  (user, { campaignId, seen, ...edited }) => {
    const scope = enter(user, campaignId, "player");
    const { away, computerStandsIn, ...input } = accepted(mergeEdit(seen, edited, scope.person));
    const standIn = away && input.standInId ? memberOf(scope, input.standInId) : null;
    if (standIn?.id === user.id || standIn?.role === "spectator")
      stop("invalid", "Hand your seat to another player or a GM.");
    const standInId = standIn?.id ?? null;
    db()
      .update(members)
      .set({ away, standInId, computerStandsIn })
      .where(memberRow(campaignId, user.id))
      .run();
    if (away !== scope.person.away || standInId !== scope.person.standInId) {
      happen({ type: "seatHandedOver", scope, member: scope.person, away, standIn });
      reseat(scope);
    }
    return DONE;
  },
);
