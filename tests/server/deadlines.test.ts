import { describe, expect, it } from "vitest";
import { DAY, HOUR } from "@/lib/server/core/limits";
import { setAvailability } from "@/lib/server/verbs/campaigns/members";
import { readSettings, updateCampaign } from "@/lib/server/verbs/campaigns/settings";
import { calendarFeed, renewFeeds } from "@/lib/server/verbs/exports/feeds";
import { readInbox } from "@/lib/server/verbs/inbox/read";
import { voltageDuel } from "../support/play";
import { ok, openHall } from "../support/server";

function onTheClock(whenLate) {
  const hall = openHall();
  const duel = voltageDuel(hall);
  ok(updateCampaign(duel.gm, { campaignId: duel.campaign.id, name: "Slow", turnHours: 24, whenLate }));
  const news = (user) =>
    ok(readInbox(user, {}))
      .notices.map(({ text }) => text)
      .filter((text) => /time/i.test(text));
  return { ...duel, hall, news, waitingFor: () => duel.campaign.look(duel.gm, duel.battle).waiting[0].who };
}

describe("a turn deadline", () => {
  it("fault: warns and then skips, with nobody looking", () => {
    const { hall, player, news, waitingFor } = onTheClock("skip");
    hall.wait(17 * HOUR);
    expect(news(player)).toEqual([]);
    hall.wait(HOUR);
    expect(news(player)).toEqual([expect.stringMatching(/running out/)]);
    hall.wait(6 * HOUR);
    expect(waitingFor()).toBe("GM (Wild)");
  });

  it("tells the GM once, and leaves the turn, if that is the setting", () => {
    const { hall, gm, news, waitingFor } = onTheClock("tell");
    hall.wait(DAY);
    hall.wait(DAY);
    expect([news(gm).length, waitingFor()]).toEqual([1, "Player"]);
  });

  it("doesn't count the time that the server was off", () => {
    const { hall, waitingFor } = onTheClock("skip");
    hall.wait(23 * HOUR);
    hall.restart(5 * DAY);
    expect(waitingFor()).toBe("Player");
    hall.wait(HOUR);
    expect(waitingFor()).toBe("GM (Wild)");
  });

  it("lets the computer stand in for a player who allowed it", () => {
    const { hall, campaign, gm, player, battle } = onTheClock("tell");
    ok(
      setAvailability(player, {
        campaignId: campaign.id,
        away: false,
        standInId: null,
        computerStandsIn: true,
      }),
    );
    hall.wait(DAY);
    expect(campaign.look(gm, battle).log.at(-1).text).toBe("The computer plays");
  });

  it("is in the member's calendar feed, until its address is replaced", () => {
    const { campaign, player } = onTheClock("tell");
    const { feedToken } = ok(readSettings(player, { campaignId: campaign.id }));
    expect(calendarFeed(feedToken)).toMatch(/DTSTART:20270105T120000Z[^]*SUMMARY:A duel: Player's deadline/);
    ok(renewFeeds(player, { campaignId: campaign.id }));
    expect(calendarFeed(feedToken)).toHaveProperty("code", "notFound");
  });
});
