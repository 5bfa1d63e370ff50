import { createPublicKey, verify } from "node:crypto";
import { gunzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { HOUR, MINUTE } from "@/lib/server/core/limits";
import { deliverDue } from "@/lib/server/relay/outside/deliver";
import { pushKeys } from "@/lib/server/relay/outside/push-keys";
import { readAccount } from "@/lib/server/verbs/accounts/tokens";
import { setAvailability } from "@/lib/server/verbs/campaigns/members";
import { readSettings, updateCampaign } from "@/lib/server/verbs/campaigns/settings";
import { noticeFeed } from "@/lib/server/verbs/exports/feeds";
import { setDiscordId, setWebhook } from "@/lib/server/verbs/notices/discord";
import { subscribePush } from "@/lib/server/verbs/notices/push";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { mockService, WEBHOOK } from "../support/mock-service";
import { commandFor, PLAIN_MOVE, voltageDuel } from "../support/play";
import { device } from "../support/push-device";
import { ok, openHall } from "../support/server";
import { exportFile } from "../support/transfer";

const PLAYER_ID = "876543210987654321";
const OTHER_ID = "111111111111111111";

async function connected(options) {
  const hall = openHall();
  const duel = voltageDuel(hall, options);
  const mock = await mockService();
  vi.stubEnv("DISCORD_URL", mock.origin);
  onTestFinished(() => (vi.unstubAllEnvs(), mock.close()));
  const { campaign, battle } = duel;
  return {
    ...duel,
    mock,
    play: (user, label) => ok(sendCommand(user, commandFor(campaign.look(user, battle), label))),
    settings: (user = duel.gm) => ok(readSettings(user, { campaignId: campaign.id })),
    connect: (url = WEBHOOK) => setWebhook(duel.gm, { campaignId: campaign.id, url }),
    async after(milliseconds) {
      hall.wait(milliseconds);
      await deliverDue(mock.send);
    },
  };
}

describe("the Discord webhook", () => {
  it("relays a battle, and mentions only the player whose turn it still is", async () => {
    const { gm, player, mock, connect, play, after } = await connected({
      npc: { name: "@everyone **Boo**" },
    });
    ok(connect());
    ok(setDiscordId(player, { discordId: PLAYER_ID }));
    ok(setDiscordId(gm, { discordId: OTHER_ID }));
    play(player, "Tackle");
    play(gm, "End turn");
    expect(mock.requests).toEqual([]);
    await after(MINUTE);
    const [{ content, allowed_mentions: mentions }] = mock.messages();
    expect(content).toContain("Cinder uses Tackle on \\@everyone \\*\\*Boo\\*\\*");
    expect(content).toMatch(new RegExp(`<@${PLAYER_ID}> “A duel” waits for Player`));
    expect(mentions).toEqual({ parse: [], users: [PLAYER_ID] });
    expect(mock.requests[0].url).toMatch(/^\/api\/v10\/webhooks\/\d+\/t+\?wait=true$/);
  });

  it("reminds of a deadline, and then calls the referee too", async () => {
    const { campaign, gm, player, mock, connect, after } = await connected();
    ok(updateCampaign(gm, { campaignId: campaign.id, name: "Slow", turnHours: 4, whenLate: "tell" }));
    ok(connect());
    ok(setDiscordId(player, { discordId: PLAYER_ID }));
    ok(setDiscordId(gm, { discordId: OTHER_ID }));
    for (const wait of [0, 3 * HOUR, MINUTE, HOUR, MINUTE]) await after(wait);
    const [, near, missed] = mock.messages();
    expect(near.content).toContain(`<@${PLAYER_ID}> Time is running out`);
    expect(missed.content).toContain("The deadline has passed");
    expect(missed.allowed_mentions.users.toSorted()).toEqual([OTHER_ID, PLAYER_ID]);
  });

  it("mentions a stand-in who is handed a waiting turn, and not its player again", async () => {
    const { campaign, player, mock, connect, after } = await connected();
    const standIn = campaign.join("Stand-in");
    ok(connect());
    ok(setDiscordId(player, { discordId: PLAYER_ID }));
    ok(setDiscordId(standIn, { discordId: OTHER_ID }));
    const away = { away: true, standInId: standIn.id, computerStandsIn: false };
    ok(setAvailability(player, { campaignId: campaign.id, ...away }));
    await after(MINUTE);
    const [{ content, allowed_mentions: mentions }] = mock.messages();
    expect(content).toContain(`<@${OTHER_ID}> “A duel” waits for Player`);
    expect(mentions.users).toEqual([OTHER_ID]);
  });

  it("is told nothing that a spectator isn't, and its address goes nowhere", async () => {
    const { campaign, gm, player, mock, connect, play, after, settings } = await connected({
      moves: [{ ...PLAIN_MOVE, name: "Ambush", style: "Priority" }],
    });
    ok(connect());
    campaign.sheet(null, "pokemon", { name: "Nightjar" });
    play(player, "Ready Cinder");
    play(player, "Watch");
    await after(MINUTE);
    expect(mock.messages()[0].content).toContain("Watch");
    expect(JSON.stringify(mock.messages())).not.toMatch(/Nightjar|Ambush|Flying/);
    expect(JSON.stringify(settings()) + gunzipSync(await exportFile(gm, campaign.id))).not.toContain("ttttt");
  });

  it.each([
    WEBHOOK.replace("https", "http"),
    WEBHOOK.replace("discord.com", "discord.com.example.org"),
    WEBHOOK.replace("discord.com", "discord.com@example.org"),
    WEBHOOK.replace("discord.com", "discord.com:8443"),
    `${WEBHOOK}/../../users`,
  ])("isn't %s", async (url) => {
    expect((await connected()).connect(url).refused).toMatch(/isn't a Discord webhook/);
  });

  it("waits as long as a 429 says, and keeps the order", async () => {
    const { player, mock, connect, play, after } = await connected();
    ok(connect());
    mock.script.push({
      status: 429,
      body: { message: "You are being rate limited.", retry_after: 4.5, global: false },
    });
    await after(0);
    play(player, "Tackle");
    await after(4000);
    expect(mock.requests).toHaveLength(1);
    await after(500);
    expect(mock.messages()[0].content).toMatch(/now follows[^]*Tackle/);
  });

  it("is tried again after a failure, which the GM sees, and given up in the end", async () => {
    const { mock, connect, after, settings, player } = await connected();
    ok(connect());
    mock.script.push(...Array(9).fill({ status: 502 }));
    await after(0);
    expect(settings().delivery.failures).toMatchObject([{ to: "Discord", retrying: true }]);
    expect(settings(player).delivery).toBeNull();
    for (let tries = 0; tries < 8; tries++) await after(7 * HOUR);
    expect([mock.requests.length, settings().delivery.failures[0].retrying]).toEqual([6, false]);
  });

  it("says that it is connected only while its messages arrive", async () => {
    const { mock, connect, after, settings } = await connected();
    const states = [];
    ok(connect());
    mock.script.push({ status: 502 });
    for (const wait of [0, MINUTE, 0]) {
      states.push(settings().delivery.webhook);
      await after(wait);
    }
    expect(states).toEqual(["untried", "failing", "working"]);
  });

  it.each([
    [{ status: 401, body: { code: 50027 } }, /no longer takes this webhook's token/],
    [{ status: 400, body: { code: 220001 } }, /forum channel.*thread_id/],
    [{ status: 400, body: { code: 10003 } }, /channel or thread no longer exists/],
  ])("stops at %o, and tells the GM why", async (answer, why) => {
    const { player, mock, connect, play, after, settings } = await connected();
    ok(connect());
    mock.script.push(answer);
    await after(0);
    play(player, "Tackle");
    await after(HOUR);
    expect([mock.requests.length, settings().delivery]).toMatchObject([
      1,
      { webhook: "gone", problem: expect.stringMatching(why) },
    ]);
  });

  it("loses only the message that AutoMod blocks, and not its batch", async () => {
    const { gm, player, mock, connect, play, after, settings } = await connected();
    ok(connect());
    play(player, "Tackle");
    play(gm, "Tackle");
    const blocked = { status: 400, body: { code: 200000 } };
    mock.script.push(blocked, undefined, blocked);
    for (let beats = 0; beats < 4; beats++) await after(0);
    expect(mock.messages().map(({ content }) => /now follows|\w+ uses/.exec(content)[0])).toEqual([
      "now follows",
      "Lurker uses",
    ]);
    expect(settings().delivery).toMatchObject({
      webhook: "working",
      failures: [{ failure: expect.stringContaining("AutoMod") }],
    });
  });

  it("holds the whole queue back for a 429 to a turn call too", async () => {
    const { gm, player, mock, connect, play, after } = await connected();
    ok(connect());
    play(player, "End turn");
    await after(0);
    mock.script.push({ status: 429, body: { retry_after: 10 } });
    await after(MINUTE);
    play(gm, "Tackle");
    await after(9000);
    expect(mock.requests.map(({ status }) => status)).toEqual([200, 429]);
    await after(1000);
    expect(mock.messages().at(-1).content).toContain("Lurker uses Tackle");
  });

  it.each([
    ["?wait=true", "?wait=true"],
    ["/?wait=false\r\n", "?wait=true"],
    ["?thread_id=123456789012345678&wait=true", "?wait=true&thread_id=123456789012345678"],
  ])("may end in %j", async (typed, sent) => {
    const { mock, connect, after } = await connected();
    ok(connect(WEBHOOK + typed));
    await after(0);
    expect(mock.requests[0].url.replace(/^[^?]*/, "")).toBe(sent);
  });

  it("follows no redirect, and is left alone once it is gone", async () => {
    const { player, gm, mock, connect, play, after, settings } = await connected();
    ok(connect());
    mock.script.push(
      { status: 307, headers: { Location: `${mock.origin}/elsewhere` } },
      { status: 404, body: { code: 10015 } },
    );
    await after(0);
    play(player, "Tackle");
    await after(0);
    play(gm, "Tackle");
    await after(HOUR);
    expect(mock.requests.map(({ status }) => status)).toEqual([307, 404]);
    expect(settings().delivery.webhook).toBe("gone");
  });
});

/** RFC 8292: the claims of a token that the site's public key has signed. */
function vapidClaims(authorization) {
  const [, signed, signature, sentKey] = /^vapid t=([\w-]+\.[\w-]+)\.([\w-]+), ?k=([\w-]+)$/.exec(
    authorization,
  );
  expect(sentKey).toBe(pushKeys().publicKey);
  const [x, y] = [1, 33].map((at) => Buffer.from(sentKey, "base64url").toString("base64url", at, at + 32));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  expect(
    verify(
      "sha256",
      Buffer.from(signed),
      { key, dsaEncoding: "ieee-p1363" },
      Buffer.from(signature, "base64url"),
    ),
  ).toBe(true);
  return JSON.parse(Buffer.from(signed.split(".")[1], "base64url"));
}

describe("Web Push", () => {
  it("tells a device of its turn, signed and encrypted, and forgets one that is gone", async () => {
    const { campaign, gm, player, battle, mock, play, after } = await connected();
    const phone = device();
    ok(subscribePush(player, phone.subscription));
    const round = async () => {
      play(player, "End turn");
      play(gm, "End turn");
      await after(MINUTE);
    };
    await round();
    const [{ status, headers, body }] = mock.requests;
    expect([status, headers["content-encoding"]]).toEqual([201, "aes128gcm"]);
    expect(vapidClaims(headers.authorization).aud).toBe("https://fcm.googleapis.com");
    expect(phone.open(body)).toEqual({
      title: "The campaign",
      body: "A duel: Choose Cinder's action",
      url: `/c/${campaign.id}/p/${battle}`,
    });
    mock.script.push({ status: 410 });
    await round();
    await round();
    expect(mock.requests).toHaveLength(2);
  });

  it("signs one token for hours, and takes Chromium's endpoints", async () => {
    const { gm, player, mock, play, after } = await connected();
    ok(
      subscribePush(player, { ...device().subscription, endpoint: "https://jmt17.google.com/fcm/send/abc" }),
    );
    for (const wait of [MINUTE, 2 * HOUR, 7 * HOUR]) {
      play(player, "End turn");
      play(gm, "End turn");
      await after(wait);
    }
    const [first, second, third] = mock.requests.map(({ headers }) => headers.authorization);
    expect([second === first, third === first]).toEqual([true, false]);
    expect(vapidClaims(third).aud).toBe("https://jmt17.google.com");
  });

  it("sends what was on its way to the subscription that replaces an old one", async () => {
    const { gm, player, mock, play, after } = await connected();
    const [old, renewed] = [device(), device()];
    ok(subscribePush(player, old.subscription));
    play(player, "End turn");
    play(gm, "End turn");
    const endpoint = "https://fcm.googleapis.com/fcm/send/new";
    ok(subscribePush(player, { ...renewed.subscription, endpoint, replaces: old.subscription.endpoint }));
    await after(MINUTE);
    expect(mock.requests.map(({ url, body }) => [url, renewed.open(body).body])).toEqual([
      ["/fcm/send/new", "A duel: Choose Cinder's action"],
    ]);
    expect(readAccount(player, {}).pushEndpoints).toEqual([endpoint]);
  });

  it.each([
    "https://example.org/push",
    "https://fcm.googleapis.com.example.org/x",
    "http://fcm.googleapis.com/x",
  ])("isn't sent to %s", (endpoint) => {
    expect(subscribePush(openHall().user("Someone"), { ...device().subscription, endpoint }).refused).toMatch(
      /Only the push services/,
    );
  });
});

describe("the Atom feed", () => {
  it("lists the member's own turn, with names as text", async () => {
    const { gm, player, play, settings } = await connected({ npc: { name: "<b>&Boo" } });
    play(player, "End turn");
    expect(noticeFeed(settings(gm).feedToken)).toContain(
      "<title>A duel: Choose &lt;b&gt;&amp;Boo&apos;s action</title>",
    );
    expect(noticeFeed(settings(player).feedToken)).not.toContain("Boo");
  });
});
