import { describe, expect, it, vi } from "vitest";
import { MINUTE } from "@/lib/server/core/limits";
import { readBot } from "@/lib/server/verbs/discord/bot";
import { readChannel } from "@/lib/server/verbs/discord/channel";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { tooFast } from "../../support/discord";
import { error } from "../../support/discord/routes";
import { commandFor } from "../../support/play";
import { ok } from "../../support/server";
import { duelOnDiscord, TIMEOUT_MS, until, withBot } from "./table";

const EDIT = /^PATCH \/channels/;
const playOnSite = ({ campaign, battle }, user, label) =>
  ok(sendCommand(user, commandFor(campaign.look(user, battle), label)));

describe("the gateway", () => {
  it("resumes after a dropped socket, and gets the press that was made meanwhile", async () => {
    const { mock, player, card, state, connect, step } = await duelOnDiscord();
    const choices = await player.press(card(), "Take my turn");
    const before = step();
    mock.gateway.drop();
    await until(() => expect(state()).toBe("retrying"));
    const pressed = player.press(choices, "End turn");
    await connect();
    expect((await pressed).content).toMatch(/^✅/);
    expect([step(), mock.gateway.identifies, mock.gateway.resumes]).toEqual([before + 1, 1, 1]);
  });

  it("tries less and less often while Discord is down, and says so to the admin", async () => {
    const { mock, hall, admin, state, tend, connect } = await withBot();
    mock.gateway.refusing = true;
    mock.gateway.drop();
    await until(() => expect(state()).toBe("retrying"));
    const asked = () => mock.requests.filter(({ path }) => path === "/gateway/bot").length;
    const tries = [];
    for (let seconds = 0; seconds <= 80; seconds += 5) {
      const before = asked();
      await tend();
      if (asked() > before) {
        tries.push(seconds);
        await until(() => expect(mock.gateway.opened).toBe(tries.length + 1));
        await until(() => expect(state()).toBe("retrying"));
      }
      hall.wait(5000);
    }
    expect(tries).toEqual([0, 5, 15, 35, 75]);
    expect(ok(readBot(admin, {}))).toMatchObject({
      state: "retrying",
      problem: expect.stringContaining("lost"),
    });
    mock.gateway.refusing = false;
    hall.wait(10 * MINUTE);
    await connect();
  });

  it("starts no session when the day's are nearly used up", async () => {
    const { mock, admin, tend } = await withBot({ connected: false });
    mock.sessionsLeft = 100;
    await tend();
    expect([mock.gateway.opened, ok(readBot(admin, {})).problem]).toEqual([
      0,
      expect.stringContaining("too often"),
    ]);
  });

  it("gives up a token that has been reset", async () => {
    const { mock, hall, state, tend } = await withBot();
    mock.gateway.drop(4004);
    await until(() => expect(state()).toBe("refused"));
    const requests = mock.requests.length;
    hall.wait(60 * MINUTE);
    await tend();
    expect(mock.requests).toHaveLength(requests);
  });
});

describe("a restart", () => {
  it("loses neither a half-made choice nor an edit that was due", async () => {
    const { hall, gm, duel, card, cards, connect, settle } = await duelOnDiscord();
    playOnSite(duel, duel.player, "Tackle");
    const aimed = await gm.press(await gm.press(card(), "Take my turn"), "Tackle");
    hall.restart(MINUTE);
    await connect();
    await settle();
    expect(card().content).toContain("Cinder uses Tackle");
    expect((await gm.press(aimed, "Confirm")).content).toMatch(/^✅/);
    await settle();
    expect(cards("A duel")).toMatchObject([{ content: expect.stringContaining("Lurker uses Tackle") }]);
  });
});

describe("the REST API", () => {
  it("is left alone for as long as a 429 says, and then gets the latest state", async () => {
    const { mock, duel, card, settle } = await duelOnDiscord();
    mock.upset(EDIT, tooFast(20));
    playOnSite(duel, duel.player, "Tackle");
    await settle();
    playOnSite(duel, duel.gm, "Tackle");
    await settle(19_000);
    expect(mock.requests.filter(({ method }) => method === "PATCH").map(({ status }) => status)).toEqual([
      429,
    ]);
    await settle(2000);
    expect(card()).toMatchObject({ edits: 1, content: expect.stringContaining("Lurker uses Tackle") });
  });

  it("holds up no page and no press while it hangs", async () => {
    const { mock, gm, duel, card, beat, settle } = await duelOnDiscord();
    mock.upset(EDIT, "hang");
    playOnSite(duel, duel.player, "Tackle");
    const timers = vi.spyOn(globalThis, "setTimeout");
    const hanging = beat();
    await until(() => expect(mock.requests.at(-1).method).toBe("PATCH"));
    const [timeOut] = timers.mock.calls.find(([, delay]) => delay === TIMEOUT_MS);
    timers.mockRestore();
    expect((await gm.press(await gm.press(card(), "Take my turn"), "End turn")).content).toMatch(/^✅/);
    playOnSite(duel, duel.player, "End turn");
    timeOut();
    await hanging;
    const status = () => ok(readChannel(duel.gm, { campaignId: duel.campaign.id })).channel.problem;
    expect([card().edits, status()]).toEqual([0, "The service couldn't be reached."]);
    await settle(10_000);
    expect([card().content, status()]).toEqual([expect.stringContaining("round 2"), null]);
  });

  it("makes one card, though the answer to the first try is lost", async () => {
    const { mock, duel, cards, settle } = await duelOnDiscord();
    mock.upset(/^POST \/channels/, "lose");
    const battle = duel.campaign.battle({ ...duel.setup, title: "A rematch", practice: true });
    await settle();
    ok(duel.campaign.send(duel.gm, battle, { type: "begin" }));
    await settle(10_000);
    expect(cards("A rematch")).toMatchObject([{ content: expect.stringContaining("round 1") }]);
  });

  it("keeps a turn whose answer Discord didn't take", async () => {
    const { mock, player, card, step } = await duelOnDiscord();
    const choices = await player.press(card(), "Take my turn");
    const before = step();
    mock.upset(/callback$/, error(404, 10062));
    void player.press(choices, "End turn");
    await until(() => expect(mock.requests.at(-1).status).toBe(404));
    expect((await player.press(choices, "End turn")).content).toContain("done that already");
    expect(step()).toBe(before + 1);
  });

  it("is sent nothing more for a channel that has been deleted, and the GM is told", async () => {
    const { mock, duel, channel, settle } = await duelOnDiscord();
    mock.channels.delete(channel.id);
    playOnSite(duel, duel.player, "Tackle");
    await settle();
    const requests = mock.requests.length;
    playOnSite(duel, duel.gm, "Tackle");
    await settle(1000);
    expect(mock.requests).toHaveLength(requests);
    expect(ok(readChannel(duel.gm, { campaignId: duel.campaign.id })).channel).toMatchObject({
      gone: true,
      problem: expect.stringContaining("no longer exists"),
    });
  });
});
