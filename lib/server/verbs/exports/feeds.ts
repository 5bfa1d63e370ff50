import { and, desc, eq, isNull } from "drizzle-orm";
import XMLBuilder from "fast-xml-builder";
import ical from "ical-generator";
import * as z from "zod";
import { members, notices } from "@/db/schema";
import type { Refusal } from "@/lib/rules/core/refusal";
import { answering } from "../../core/answering";
import { db } from "../../core/hall";
import { id, newToken } from "../../core/ids";
import { MINUTE } from "../../core/limits";
import { publicOrigin } from "../../core/origin";
import { found } from "../../core/refused";
import { makeChange } from "../../relay/relay";
import { tasksIn } from "../../relay/tasks";
import { reviseDates } from "../../store/calendar";
import { memberRow } from "../../store/members";
import { enter, type MemberScope } from "../../store/scope";
import { asUser, userById } from "../../store/users";
import { comingDates } from "../campaigns/overview";
import { DONE, verb } from "../verb";

/** A calendar or feed reader can't sign in, so the token in the address stands for the member. */
function feedReader(token: string): MemberScope {
  const member = found(
    db()
      .select()
      .from(members)
      .where(and(eq(members.feedToken, token), isNull(members.removedAt)))
      .get(),
  );
  return enter(asUser(found(userById(member.userId))), member.campaignId);
}

/** RFC 5545 wants at least one component in a calendar. This one shows nothing. */
const UTC_ZONE = [
  "BEGIN:VTIMEZONE",
  "TZID:Etc/UTC",
  "BEGIN:STANDARD",
  "DTSTART:19700101T000000",
  "TZOFFSETFROM:+0000",
  "TZOFFSETTO:+0000",
  "END:STANDARD",
  "END:VTIMEZONE",
];

export function calendarFeed(token: string): string | Refusal {
  return answering(() => {
    const scope = feedReader(token);
    const { name, id: campaignId } = scope.campaign;
    const calendar = ical({
      name,
      prodId: { company: "Tamerhall", product: "Campaign", language: "EN" },
      ttl: 3600,
    });
    const dates = makeChange(() => reviseDates(campaignId, comingDates(scope)));
    for (const { key, at, title, sequence, changedAt } of dates) {
      const times = { start: new Date(at), end: new Date(at + 15 * MINUTE), stamp: new Date(changedAt) };
      calendar.createEvent({
        ...times,
        id: `${campaignId}-${key.replace(/[^\w-]/g, "-")}@tamerhall`,
        summary: title,
        sequence,
      });
    }
    const text = calendar.toString().replace(/END:VCALENDAR\s*$/, "");
    return `${text}${[...(dates.length > 0 ? [] : UTC_ZONE), "END:VCALENDAR"].join("\r\n")}\r\n`;
  });
}

const FEED_ENTRIES = 50;

/** What waits for the member in this campaign, and their notices, as Atom. */
export function noticeFeed(token: string): string | Refusal {
  return answering(() => {
    const scope = feedReader(token);
    const { campaign, person } = scope;
    const home = `/c/${campaign.id}`;
    const own = and(eq(notices.userId, person.id), eq(notices.campaignId, campaign.id));
    const entries = [
      ...tasksIn(scope).map(({ key, title, text, href, since }) => ({
        key: `${key}-${since}`,
        text: `${title}: ${text}`,
        href,
        at: since,
      })),
      ...db()
        .select()
        .from(notices)
        .where(own)
        .orderBy(desc(notices.at))
        .limit(FEED_ENTRIES)
        .all()
        .map(({ id: key, text, path, at }) => ({ key, text, href: path ? `${home}/${path}` : home, at })),
    ].toSorted((a, b) => b.at - a.at);
    // Without PUBLIC_URL the links are relative, and a reader takes them from the feed's own address.
    const link = (href: string): object => ({ "@href": `${publicOrigin() ?? ""}${href}` });
    const feed = {
      id: `urn:tamerhall:${campaign.id}:${person.id}`,
      title: campaign.name,
      updated: new Date(entries[0]?.at ?? campaign.createdAt).toISOString(),
      author: { name: "Tamerhall" },
      link: link(home),
      entry: entries.map(({ key, text, href, at }) => ({
        id: `urn:tamerhall:${key}`,
        title: text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " "),
        updated: new Date(at).toISOString(),
        link: link(href),
      })),
    };
    const xml = new XMLBuilder({
      ignoreAttributes: false,
      attributeNamePrefix: "@",
      suppressEmptyNode: true,
    });
    return `<?xml version="1.0" encoding="utf-8"?>${xml.build({ feed: { "@xmlns": "http://www.w3.org/2005/Atom", ...feed } })}`;
  });
}

/** The old feed addresses stop working. */
export const renewFeeds = verb(z.object({ campaignId: id }), (user, { campaignId }) => {
  enter(user, campaignId);
  db().update(members).set({ feedToken: newToken() }).where(memberRow(campaignId, user.id)).run();
  return DONE;
});
