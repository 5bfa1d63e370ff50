import { createECDH, randomBytes } from "node:crypto";
import { describe, expect, it } from "vitest";
import { HOUR, MINUTE } from "@/lib/server/core/limits";
import { isQuietFor, noticeSettingsOf } from "@/lib/server/store/notice-settings";
import { readAccount } from "@/lib/server/verbs/accounts/tokens";
import { updateCampaign } from "@/lib/server/verbs/campaigns/settings";
import { retryDirectMessages } from "@/lib/server/verbs/discord/link";
import { setWebhook } from "@/lib/server/verbs/notices/discord";
import { subscribePush } from "@/lib/server/verbs/notices/push";
import { setNoticeSettings } from "@/lib/server/verbs/notices/settings";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { labelsOf } from "../../support/discord";
import { commandFor } from "../../support/play";
import { ok, openHall } from "../../support/server";
import { duelOnDiscord } from "./table";

const prefer = (user, change) => setNoticeSettings(user, { ...noticeSettingsOf(user.id), ...change });

/** The player can be reached in all three ways. */
async function reachable() {
  const table = await duelOnDiscord();
  const { duel, player, channel, pushes, settle } = table;
  const keys = {
    p256dh: createECDH("prime256v1").generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  ok(subscribePush(duel.player, { endpoint: "https://fcm.googleapis.com/fcm/send/abc", keys }));
  const play = (user, label) =>
    ok(sendCommand(user, commandFor(duel.campaign.look(user, duel.battle), label)));
  const pings = (where = channel) =>
    where.messages.filter((message) => message.allowed_mentions.users?.includes(player.id));
  return {
    ...table,
    play,
    pings,
    /** The turn comes round to the player, who then doesn't take it. */
    async round() {
      play(duel.player, "End turn");
      play(duel.gm, "End turn");
      await settle(MINUTE);
    },
    told: () => ({ dm: player.dm.messages.length, push: pushes.length, mention: pings().length }),
  };
}

describe("a turn call", () => {
  it("comes by direct message, with a button that takes the turn", async () => {
    const { player, gm, round, told } = await reachable();
    await round();
    const [message] = player.dm.messages;
    expect(message.content).toBe("**The campaign:** A duel: Choose Cinder's action");
    expect([told(), gm.dm.messages]).toEqual([{ dm: 1, push: 0, mention: 0 }, []]);
    expect((await player.press(await player.press(message, "Take my turn"), "End turn")).content).toMatch(
      /^✅/,
    );
  });

  it.each([
    [{ dm: false }, { dm: 0, push: 1, mention: 0 }],
    [
      { dm: false, push: false },
      { dm: 0, push: 0, mention: 1 },
    ],
    [
      { dm: false, push: false, mention: false },
      { dm: 0, push: 0, mention: 0 },
    ],
  ])("comes once, with %o", async (change, expected) => {
    const { duel, round, told } = await reachable();
    ok(prefer(duel.player, change));
    await round();
    expect(told()).toEqual(expected);
  });

  it("pings by the bot alone where there is a webhook too, which keeps the log", async () => {
    const { mock, duel, round, pings } = await reachable();
    const hooked = mock.addChannel({});
    ok(
      setWebhook(duel.gm, {
        campaignId: duel.campaign.id,
        url: `https://discord.com/api/webhooks/${hooked.id}/${"t".repeat(68)}`,
      }),
    );
    ok(prefer(duel.player, { dm: false, push: false }));
    await round();
    expect([pings().map(labelsOf), pings(hooked)]).toEqual([[["Take my turn"]], []]);
    expect(hooked.messages.at(-1).content).toContain("Round 2");
  });

  it("takes the next way when direct messages are closed, until they are tried again", async () => {
    const { player, duel, round, told, settle } = await reachable();
    player.closed = true;
    await round();
    await settle(MINUTE);
    expect([told(), ok(readAccount(duel.player, {})).discordLink.dmClosed]).toEqual([
      { dm: 0, push: 1, mention: 0 },
      true,
    ]);
    player.closed = false;
    ok(retryDirectMessages(duel.player, {}));
    await round();
    expect(told()).toEqual({ dm: 1, push: 1, mention: 0 });
  });
});

describe("quiet hours", () => {
  // The hall's day starts at 12:00 UTC, which is 21:00 in Tokyo.
  const NIGHT = { quiet: true, quietFrom: "20:00", quietUntil: "07:00", timeZone: "Asia/Tokyo" };

  it.each([
    ["dm", {}],
    ["push", { dm: false }],
    ["mention", { dm: false, push: false }],
  ])("hold a %s back, and then the reminder stands in for the call", async (way, change) => {
    const { duel, round, told, settle, player, pings } = await reachable();
    ok(prefer(duel.player, { ...NIGHT, ...change }));
    ok(
      updateCampaign(duel.gm, {
        campaignId: duel.campaign.id,
        name: "Slow",
        turnHours: 12,
        whenLate: "tell",
      }),
    );
    await round();
    await settle(9 * HOUR);
    await settle(58 * MINUTE);
    expect(told()).toEqual({ dm: 0, push: 0, mention: 0 });
    await settle(MINUTE);
    expect(told()).toEqual({ dm: 0, push: 0, mention: 0, [way]: 1 });
    for (const { content } of [...player.dm.messages, ...pings()])
      expect(content).toMatch(/^.*Time is running out.*$/);
  });

  it("end with no call to a turn that has been taken meanwhile", async () => {
    const { duel, round, play, told, settle } = await reachable();
    ok(prefer(duel.player, NIGHT));
    await round();
    play(duel.player, "End turn");
    await settle(11 * HOUR);
    expect(told()).toEqual({ dm: 0, push: 0, mention: 0 });
  });

  it("follow the local clock across its change, and may lie within one day", () => {
    const user = openHall().user("Player");
    ok(prefer(user, { ...NIGHT, timeZone: "Europe/London" }));
    const quiet = (...times) => times.map((time) => isQuietFor(user.id, Date.parse(time)));
    expect(quiet("2027-03-27T06:30Z", "2027-03-28T05:59Z", "2027-03-28T06:00Z", "2027-03-28T19:00Z")).toEqual(
      [true, true, false, true],
    );
    ok(prefer(user, { quietFrom: "09:00", quietUntil: "17:00", timeZone: "UTC" }));
    expect(quiet("2027-03-27T08:59Z", "2027-03-27T09:00Z", "2027-03-27T17:00Z")).toEqual([
      false,
      true,
      false,
    ]);
  });

  it.each([
    [{ timeZone: "Kanto/Pallet" }, /time zone/],
    [{ quietFrom: "" }, /both times/],
    [{ quietUntil: "20:00" }, /another time/],
  ])("refuse %o", (change, why) => {
    expect(prefer(openHall().user("Player"), { ...NIGHT, ...change }).refused).toMatch(why);
  });
});
