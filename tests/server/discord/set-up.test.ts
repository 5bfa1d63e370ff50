import { gunzipSync } from "node:zlib";
import { describe, expect, it, vi } from "vitest";
import { db, hall as running } from "@/lib/server/core/hall";
import { MINUTE } from "@/lib/server/core/limits";
import { log } from "@/lib/server/core/log";
import { keepBot } from "@/lib/server/host/discord/keep-bot";
import { signedInUser } from "@/lib/server/store/users";
import { setOpenSignUp } from "@/lib/server/verbs/accounts/admin";
import { changePassword, issueResetLink, resetPassword } from "@/lib/server/verbs/accounts/change-password";
import { checkPassword } from "@/lib/server/verbs/accounts/sign-in";
import { readAccount } from "@/lib/server/verbs/accounts/tokens";
import { deleteCampaign } from "@/lib/server/verbs/campaigns/bin";
import { createInvite } from "@/lib/server/verbs/campaigns/invites";
import { readBot, setBotToken, setClientSecret } from "@/lib/server/verbs/discord/bot";
import { readChannel } from "@/lib/server/verbs/discord/channel";
import { makeLinkCode, unlinkDiscord } from "@/lib/server/verbs/discord/link";
import { discordSignInLink, enterWithDiscord } from "@/lib/server/verbs/discord/sign-in";
import { setDiscordId } from "@/lib/server/verbs/notices/discord";
import { tokenFor } from "../../support/discord";
import { ok, openHall } from "../../support/server";
import { exportFile } from "../../support/transfer";
import { duelOnDiscord, until, withBot } from "./table";

describe("the bot's token", () => {
  it("starts no bot while there is none, or while the host has turned Discord off", async () => {
    const admin = openHall().user("Admin");
    await keepBot();
    expect([running().bot, ok(readBot(admin, {})).state]).toEqual([undefined, "none"]);
    ok(setBotToken(admin, { token: tokenFor("100000000000000001") }));
    await keepBot();
    expect([running().bot, ok(readBot(admin, {})).state]).toEqual([undefined, "off"]);
  });

  it("connects, names the bot, and gives a link that invites it", async () => {
    const { mock, admin } = await withBot();
    const { state, name, invite } = ok(readBot(admin, {}));
    expect([state, name]).toEqual(["connected", "Hallbot"]);
    expect(Object.fromEntries(new URL(invite).searchParams)).toEqual({
      client_id: mock.applicationId,
      scope: "bot applications.commands",
      permissions: "309237763072",
    });
  });

  it.each([
    (token) => ` ${token}\r\n`,
    (token) => `Bot ${token}`,
    (token) => `"${token}"`,
    (token) => `\ufeff${token}\u200b`,
  ])("is read as people paste it", async (pasted) => {
    const { mock, admin, connect } = await withBot({ connected: false });
    ok(setBotToken(admin, { token: pasted(mock.token) }));
    await connect();
  });

  it.each(["100000000000000001", "s3cret".repeat(5), "a".repeat(64), "a.b.c"])("isn't %s", (token) => {
    expect(setBotToken(openHall().user("Admin"), { token }).refused).toMatch(/isn't a bot token/);
  });

  it("says when Discord refuses it, or sends presses elsewhere", async () => {
    const { mock, admin, tend, connect } = await withBot({ connected: false });
    ok(setBotToken(admin, { token: tokenFor(mock.applicationId, "b") }));
    await tend();
    expect(ok(readBot(admin, {}))).toMatchObject({
      state: "refused",
      problem: expect.stringContaining("paste a new one"),
    });
    ok(setBotToken(admin, { token: mock.token }));
    mock.endpoint = `${mock.origin}/elsewhere`;
    await tend();
    expect(ok(readBot(admin, {})).problem).toContain("Interactions Endpoint URL");
    mock.endpoint = undefined;
    await connect();
  });

  it("keeps the channels when it is renewed, and drops them and the socket when it is removed", async () => {
    const { mock, admin, duel, tend, connect } = await duelOnDiscord();
    const status = () => ok(readChannel(admin, { campaignId: duel.campaign.id }));
    ok(setBotToken(admin, { token: (mock.token = tokenFor(mock.applicationId, "b")) }));
    await connect();
    expect(status().channel.name).toBe("the-table");
    ok(setBotToken(admin, { token: "" }));
    await tend();
    await until(() => expect(mock.gateway.isOpen()).toBe(false));
    expect([status(), running().bot]).toEqual([null, undefined]);
  });

  it("is in no log, export, page or stored answer", async () => {
    const { mock, admin, duel, player, card, settle, state } = await duelOnDiscord();
    const logged = ["error", "warn", "info"].map((level) => vi.spyOn(log, level));
    ok(setBotToken(admin, { token: mock.token, key: "once" }));
    ok(setClientSecret(admin, { secret: mock.secret, key: "twice" }));
    const { token } = mock;
    await player.press(await player.press(card(), "Take my turn"), "End turn");
    mock.token = "reset";
    await settle();
    expect(state()).toBe("refused");
    const lines = logged.flatMap(({ mock: { calls } }) => calls);
    vi.restoreAllMocks();
    expect(lines).not.toEqual([]);
    const stored = db().$client.prepare("select * from requests").all();
    const all =
      JSON.stringify([lines, stored, readBot(admin, {})]) +
      gunzipSync(await exportFile(admin, duel.campaign.id));
    for (const secret of [token, mock.secret]) expect(all).not.toContain(secret.slice(-20));
  });
});

describe("a link code", () => {
  it("works once, however it is typed, and only for ten minutes", async () => {
    const { hall, mock, channel } = await withBot();
    const [user, late] = [hall.user("Player"), hall.user("Late")];
    const [first, second] = [mock.addPerson("first"), mock.addPerson("second")];
    const [{ code }, expired] = [ok(makeLinkCode(user)), ok(makeLinkCode(late))];
    const linked = await first.command(first.dm, "link", {
      code: `/link code: ${code.toLowerCase().replace("-", " – ")} `,
    });
    expect([linked.content, linked.flags & 64]).toEqual([expect.stringContaining("**Player**"), 64]);
    expect((await second.command(channel, "link", { code })).content).toContain("wrong, used or out of time");
    expect((await first.command(channel, "link", { code: expired.code })).content).toContain(
      "linked to Player already",
    );
    hall.wait(10 * MINUTE);
    expect((await second.command(channel, "link", { code: expired.code })).content).toContain(
      "wrong, used or out of time",
    );
    expect(ok(readAccount(user, {})).discordLink).toEqual({ name: "first", dmClosed: false });
  });

  it("is refused after ten wrong ones", async () => {
    const { hall, mock, channel } = await withBot();
    const person = mock.addPerson("clumsy");
    for (let tries = 0; tries < 10; tries++) await person.command(channel, "link", { code: "AAAA-AAAA" });
    expect(
      (await person.command(channel, "link", { code: ok(makeLinkCode(hall.user("Player"))).code })).content,
    ).toContain("too many wrong codes");
  });

  it("makes a link that ends with /unlink, or with a new password", async () => {
    const { gm, player, duel, channel } = await duelOnDiscord();
    await gm.command(channel, "unlink");
    ok(
      await resetPassword({
        token: issueResetLink(duel.player.id).split("/").pop(),
        password: "a new long password",
      }),
    );
    for (const person of [gm, player])
      expect((await person.command(channel, "waiting")).content).toContain("isn't linked yet");
  });
});

describe("/tie", () => {
  it("is for a GM, in a text channel where the bot may post, that no other campaign has", async () => {
    const { hall, admin, mock, duel, gm, player, channel } = await duelOnDiscord();
    const other = hall.campaign("portal", { gm: admin });
    const tie = async (person, where, given = { campaign: other.id }) =>
      (await person.command(where, "tie", given)).content;
    expect(await tie(player, channel)).toContain("Only a campaign's GM");
    expect(await tie(gm, channel)).toContain("tied to another campaign");
    expect(await tie(gm, mock.addChannel({ type: 11 }))).toContain("ordinary text channel");
    expect(await tie(gm, mock.addChannel({ permissions: String(309237763072 - 2 ** 15) }))).toContain(
      "lacks Attach Files in",
    );
    expect(await tie(gm, mock.addChannel({}), {})).toContain("several campaigns");
    expect(await tie(gm, mock.addChannel({}), { campaign: "portal" })).toContain("now follows");
    ok(deleteCampaign(admin, { campaignId: duel.campaign.id }));
    expect(await tie(gm, channel)).toContain("now follows");
  });

  it("makes no second card when it is repeated, and /untie stops the edits", async () => {
    const { gm, player, channel, card, cards, settle } = await duelOnDiscord();
    await gm.command(channel, "tie");
    await settle();
    expect((await player.command(channel, "untie")).content).toContain("Only a GM");
    await gm.command(channel, "untie");
    await player.press(await player.press(card(), "Take my turn"), "End turn");
    await settle();
    expect(cards("A duel")).toMatchObject([{ edits: 0 }]);
  });
});

describe("signing in with Discord", () => {
  const account = { discordId: "400000000000000001", name: "tam" };

  it("is offered only with a public address and the secret", async () => {
    const { mock, admin } = await withBot({ connected: false });
    ok(setClientSecret(admin, { secret: mock.secret }));
    expect(discordSignInLink()).toBeNull();
    vi.stubEnv("PUBLIC_URL", mock.origin);
    expect(discordSignInLink({ invite: "abc" })).toBe(`${mock.origin}/api/auth/discord?invite=abc`);
    expect(setClientSecret(admin, { secret: mock.token }).refused).toMatch(/isn't a client secret/);
    ok(setClientSecret(admin, { secret: "" }));
    expect(discordSignInLink()).toBeNull();
  });

  it("makes an account only by invite or open sign-up, and never takes one by its name or a typed id", () => {
    const campaign = openHall().campaign("voltage");
    ok(setDiscordId(campaign.gm, { discordId: account.discordId }));
    expect(enterWithDiscord(account, "Game Master", undefined)).toMatchObject({ code: "forbidden" });
    expect(enterWithDiscord(account, "Game Master", "revoked")).toMatchObject({ code: "stale" });
    const { token } = ok(createInvite(campaign.gm, { campaignId: campaign.id, role: "player" }));
    const { id, epoch, path } = ok(enterWithDiscord(account, "game master", token));
    expect([signedInUser(id, epoch), path]).toEqual([
      { id, name: "game master 2", admin: false },
      expect.stringMatching(/edit$/),
    ]);
    expect(enterWithDiscord(account, "Renamed", undefined)).toEqual({ id, epoch, path: null });
    ok(setOpenSignUp(campaign.gm, { open: true }));
    const nameless = ok(
      enterWithDiscord({ ...account, discordId: "400000000000000002" }, "\u200b", undefined),
    );
    expect(signedInUser(nameless.id, 0).name).toBe("Tamer");
  });

  it("can't be unlinked until a password is set", async () => {
    ok(setOpenSignUp(openHall().user("Admin"), { open: true }));
    const user = signedInUser(ok(enterWithDiscord(account, "Tam", undefined)).id, 0);
    expect(await checkPassword({ name: "Tam", password: "" })).toMatchObject({ code: "forbidden" });
    expect(unlinkDiscord(user, {}).refused).toMatch(/Set a password/);
    ok(await changePassword(user, { current: "", password: "a first long password" }));
    expect(ok(readAccount(user, {}))).toMatchObject({ hasPassword: true, discordLink: { name: "tam" } });
    expect(await changePassword(user, { current: "", password: "a second long password" })).toMatchObject({
      code: "forbidden",
    });
    ok(unlinkDiscord(user, {}));
  });
});
