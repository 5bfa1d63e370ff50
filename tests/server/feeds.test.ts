import { parseAtomFeed } from "feedsmith";
import ICAL from "ical.js";
import { describe, expect, it } from "vitest";
import { HOUR } from "@/lib/server/core/limits";
import { readSettings, updateCampaign } from "@/lib/server/verbs/campaigns/settings";
import { calendarFeed, noticeFeed } from "@/lib/server/verbs/exports/feeds";
import { voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";

const AWKWARD = "Ünï, the; \\ <b>&Boo 🦊 ".repeat(3).trim();

function following(turnHours) {
  const hall = openHall();
  const { campaign, gm, player } = voltageDuel(hall);
  ok(updateCampaign(gm, { campaignId: campaign.id, name: AWKWARD, turnHours, whenLate: "tell" }));
  const { feedToken } = ok(readSettings(player, { campaignId: campaign.id }));
  return { hall, feedToken, calendar: () => new ICAL.Component(ICAL.parse(calendarFeed(feedToken))) };
}

describe("the calendar feed, as ical.js reads it,", () => {
  it("has a component but no event when there are no dates, and ends each line as RFC 5545 says", () => {
    const { calendar, feedToken } = following(0);
    expect(
      calendar()
        .getAllSubcomponents()
        .map(({ name }) => name),
    ).toEqual(["vtimezone"]);
    expect(new ICAL.Timezone(calendar().getFirstSubcomponent()).utcOffset(ICAL.Time.now())).toBe(0);
    expect(calendarFeed(feedToken)).toMatch(/^([^\r\n]+\r\n)+$/);
  });

  it("raises an event's sequence when its deadline moves, and only then", () => {
    const { hall, calendar } = following(24);
    const event = () => {
      const { uid, sequence, summary, startDate } = new ICAL.Event(calendar().getFirstSubcomponent("vevent"));
      return { uid, sequence, summary, at: startDate.toJSDate().getTime() };
    };
    const first = event();
    expect(first).toMatchObject({
      sequence: 0,
      summary: "A duel: Player's deadline",
      at: hall.now() + 24 * HOUR,
    });
    hall.wait(HOUR);
    expect(event()).toEqual(first);
    hall.restart(2 * HOUR);
    expect(event()).toEqual({ ...first, sequence: 1, at: first.at + 2 * HOUR });
  });
});

describe("the Atom feed, as feedsmith reads it,", () => {
  it("has the campaign's name as it was typed, and the member's turn", () => {
    const { title, updated, entries } = parseAtomFeed(noticeFeed(following(0).feedToken));
    expect([title.value, Date.parse(updated)]).toEqual([AWKWARD, expect.any(Number)]);
    expect(entries[0]).toMatchObject({
      title: { value: "A duel: Choose Cinder's action" },
      links: [{ href: expect.stringMatching(/^\/c\/\w+\/p\/\w+$/) }],
    });
  });
});
