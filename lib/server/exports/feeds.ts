import { and, eq, isNull } from "drizzle-orm";
import ical from "ical-generator";
import * as z from "zod";
import { members } from "@/db/schema";
import type { Refusal } from "@/lib/rules/core/refusal";
import { asUser, userById } from "../accounts/users";
import { enter, type Access } from "../campaigns/access";
import { memberRow } from "../campaigns/members";
import { comingDates } from "../campaigns/overview";
import { db, now } from "../core/hall";
import { id, newToken } from "../core/ids";
import { MINUTE } from "../core/limits";
import { found } from "../core/refused";
import { answering, DONE, verb } from "../core/verb";

/** A calendar program can't sign in, so the token in the address stands for the member. */
function feedReader(token: string): Access {
  const member = found(
    db()
      .select()
      .from(members)
      .where(and(eq(members.feedToken, token), isNull(members.removedAt)))
      .get(),
  );
  return enter(asUser(found(userById(member.userId))), member.campaignId);
}

export function calendarFeed(token: string): string | Refusal {
  return answering(() => {
    const access = feedReader(token);
    const { name, id: campaignId } = access.campaign;
    const calendar = ical({
      name,
      prodId: { company: "Tamerhall", product: "Campaign", language: "EN" },
      ttl: 3600,
    });
    for (const { id: key, at, title } of comingDates(access)) {
      const times = { start: new Date(at), end: new Date(at + 15 * MINUTE), stamp: new Date(now()) };
      calendar.createEvent({
        ...times,
        id: `${campaignId}-${key.replace(/[^\w-]/g, "-")}@tamerhall`,
        summary: title,
      });
    }
    return calendar.toString();
  });
}

/** The old feed address stops working. */
export const renewFeeds = verb(z.object({ campaignId: id }), (user, { campaignId }) => {
  enter(user, campaignId);
  db().update(members).set({ feedToken: newToken() }).where(memberRow(campaignId, user.id)).run();
  return DONE;
});
