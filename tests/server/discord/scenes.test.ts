import { describe, expect, it } from "vitest";
import { HOUR } from "@/lib/server/core/limits";
import { noticeSettingsOf } from "@/lib/server/store/notice-settings";
import { readChannel, setMirrored } from "@/lib/server/verbs/discord/channel";
import { dismissNotices, readInbox } from "@/lib/server/verbs/inbox/read";
import { setPostReaders, withdrawPost } from "@/lib/server/verbs/journal/revise";
import { deleteScene, updateScene } from "@/lib/server/verbs/journal/scenes";
import { editPost, writePost } from "@/lib/server/verbs/journal/write";
import { setNoticeSettings } from "@/lib/server/verbs/notices/settings";
import { labelsOf, tooFast } from "../../support/discord";
import { ok } from "../../support/server";
import { duelOnDiscord, until } from "./table";

async function story() {
  const table = await duelOnDiscord();
  const { duel, gm, mock, channel, settle } = table;
  const sceneId = duel.campaign.scene("scene", "At the ford");
  const write = (user, body, more) => ok(writePost(user, { sceneId, body, ...more })).postId;
  write(duel.gm, "The river runs *high*.", { narrator: true });
  write(duel.gm, "An old secret", { audience: "gm" });
  await gm.command(channel, "mirror", { scene: "ford" });
  await settle();
  const thread = [...mock.channels.values()].find(({ type }) => type === 11);
  return {
    ...table,
    sceneId,
    write,
    thread,
    /** What the thread says once it is up to date, after the post that it began with. */
    async mirrored() {
      await settle();
      return thread.messages
        .slice(1)
        .map(({ embeds: [{ author, description }] }) => `${author.name}: ${description}`);
    },
  };
}

describe("a mirrored scene", () => {
  it("has the public posts under their speakers' names, and no whisper, note or secret roll", async () => {
    const { duel, thread, write, mirrored, everSaid } = await story();
    write(duel.player, "I wade in [[1d2+4 Swim]] `🎲 20` @everyone\n/gmroll 1d2+76", {
      sheetId: duel.trainer,
    });
    write(duel.player, "Psst", { audience: "whisper" });
    write(duel.player, "Back in five");
    expect(await mirrored()).toEqual([
      expect.stringMatching(
        /^Tamsin: I wade in `🎲 Swim: 1d2\+4 [12] = [56]` 🎲 20 \\@everyone\n\/gmroll 1d2\+76$/,
      ),
      "Player, out of character: Back in five",
    ]);
    expect([thread.name, thread.messages[0].embeds]).toMatchObject([
      "At the ford",
      [{ author: { name: "Narrator" }, description: "The river runs *high*\u200b." }],
    ]);
    expect(everSaid()).not.toMatch(/Psst|old secret|= 7[78]/);
  });

  it("follows an edit, a withdrawal and a change of readers, in an archived thread too", async () => {
    const { duel, thread, write, mirrored } = await story();
    const [first, second] = ["One", "Two"].map((body) => write(duel.gm, body, { narrator: true }));
    await mirrored();
    thread.archived = true;
    ok(editPost(duel.gm, { postId: first, revision: 1, body: "One, mended" }));
    expect(await mirrored()).toEqual(["Narrator: One, mended", "Narrator: Two"]);
    ok(withdrawPost(duel.gm, { postId: first }));
    ok(setPostReaders(duel.gm, { postId: second, audience: "whisper", whisperTo: [duel.player.id] }));
    expect(await mirrored()).toEqual([]);
    ok(withdrawPost(duel.gm, { postId: first, withdrawn: false }));
    ok(setPostReaders(duel.gm, { postId: second, audience: "all" }));
    expect(await mirrored()).toEqual(["Narrator: One, mended", "Narrator: Two"]);
  });

  it("keeps its order through a 429, and never sends a post that was hidden meanwhile", async () => {
    const { duel, mock, write, mirrored, settle, everSaid } = await story();
    mock.upset(/^POST \/channels/, tooFast(5));
    const [, slip] = ["One", "A slip", "Three"].map((body) => write(duel.gm, body, { narrator: true }));
    expect(await mirrored()).toEqual([]);
    ok(setPostReaders(duel.gm, { postId: slip, audience: "gm" }));
    await settle(6000);
    expect(await mirrored()).toEqual(["Narrator: One", "Narrator: Three"]);
    expect(everSaid()).not.toContain("slip");
  });

  it("takes down a withdrawn post whose message was made without our hearing of it", async () => {
    const { duel, mock, write, mirrored, settle } = await story();
    mock.upset(/^POST \/channels/, "lose");
    const postId = write(duel.gm, "A slip", { narrator: true });
    expect(await mirrored()).toEqual(["Narrator: A slip"]);
    ok(withdrawPost(duel.gm, { postId }));
    await settle(10_000);
    expect(await mirrored()).toEqual([]);
  });

  it("parts a long post, and cuts the longest short", async () => {
    const { duel, write, mirrored } = await story();
    const postId = write(duel.gm, "A *long* road. ".repeat(3900), { narrator: true });
    const parts = await mirrored();
    expect([parts.length, parts.at(-1)]).toEqual([
      4,
      expect.stringMatching(/^Narrator \(continued\)[^]*The rest is on the site\.$/),
    ]);
    ok(editPost(duel.gm, { postId, revision: 1, body: "A short road." }));
    expect(await mirrored()).toEqual(["Narrator: A short road."]);
  });

  it.each([
    [
      "made GM-only",
      (gm, sceneId) => updateScene(gm, { sceneId, title: "The traitor's camp", gmOnly: true }),
    ],
    ["deleted", (gm, sceneId) => deleteScene(gm, { sceneId })],
  ])("is taken down when it is %s", async (_how, hide) => {
    const { duel, sceneId, thread, settle, everSaid } = await story();
    ok(hide(duel.gm, sceneId));
    await settle();
    expect([thread.name, thread.messages]).toEqual(["A hidden scene", []]);
    expect(everSaid()).not.toContain("traitor");
  });

  it("is the GM's to start and stop, and its old posts still follow once it is stopped", async () => {
    const { duel, gm, player, sceneId, thread, write, mirrored } = await story();
    const postId = write(duel.gm, "One", { narrator: true });
    await mirrored();
    expect((await player.command(thread, "unmirror")).content).toContain("Only a GM");
    await gm.command(thread, "unmirror");
    write(duel.gm, "Two", { narrator: true });
    ok(withdrawPost(duel.gm, { postId }));
    expect(await mirrored()).toEqual([]);
    ok(updateScene(duel.gm, { sceneId, title: "Secret", gmOnly: true }));
    expect(setMirrored(duel.gm, { sceneId, mirrored: true }).refused).toMatch(/GMs alone/);
  });

  it("stops when its thread is deleted, and leaves the channel tied", async () => {
    const { duel, mock, thread, write, settle } = await story();
    mock.channels.delete(thread.id);
    write(duel.gm, "Anyone there?");
    await settle();
    expect(ok(readChannel(duel.gm, { campaignId: duel.campaign.id }))).toMatchObject({
      channel: { gone: false },
      scenes: [{ mirrored: false }],
    });
  });
});

describe("/post", () => {
  it("speaks as my character in the thread's scene, or in the voice that I name", async () => {
    const { gm, player, thread, mirrored } = await story();
    const answer = await player.command(thread, "post", {
      text: `Help, <@${gm.id}>! <:wave:123456789012345678>`,
    });
    expect([answer.content, answer.flags & 64]).toEqual([
      expect.stringContaining("**At the ford** as **Tamsin**"),
      64,
    ]);
    await player.command(thread, "post", { text: "Fwoosh", as: "cinder" });
    await gm.command(gm.dm, "post", { text: "Night falls." });
    expect((await player.command(thread, "post", { text: "Boo", as: "Lurker" })).content).toContain(
      "Nothing that you can pick",
    );
    expect(await mirrored()).toEqual([
      "Tamsin: Help, \\@Game Master! \\:wave:",
      "Cinder: Fwoosh",
      "Narrator: Night falls.",
    ]);
    expect(gm.dm.messages).toMatchObject([
      { content: expect.stringContaining("Player mentioned you in “At the ford”") },
    ]);
  });

  it("takes a form once, and hands back what it refuses", async () => {
    const { player, thread, mirrored } = await story();
    const form = await player.command(thread, "post");
    expect((await player.submit(form, "A long tale [[1000d6]]")).content).toMatch(/^⚠️/);
    await until(() => expect(player.followUps.at(-1)).toContain("A long tale"));
    await player.submit(form, "A tale\n\nin two parts");
    expect((await player.submit(form, "A tale\n\nin two parts")).content).toContain("done that already");
    expect(await mirrored()).toEqual(["Tamsin: A tale\n\nin two parts"]);
  });
});

describe("a call to a scene", () => {
  it("comes once, by direct message, and is answered from there with a post or a pass", async () => {
    const { duel, player, channel, write, settle, mirrored } = await story();
    const waits = () => ok(readInbox(duel.player, {})).tasks.filter(({ sceneId }) => sceneId).length;
    const call = async () => {
      write(duel.gm, "What do you do, @Tamsin?", { narrator: true, waitFor: [duel.player.id] });
      await settle();
      return player.press(player.dm.messages.at(-1), "Open the scene");
    };
    const screen = await call();
    expect([screen.content, labelsOf(screen)]).toEqual([
      expect.stringContaining("What do you do"),
      ["Write a post", "Pass"],
    ]);
    expect([
      player.dm.messages.length,
      channel.messages.flatMap((each) => each.allowed_mentions.users ?? []),
    ]).toEqual([1, []]);
    await player.submit(await player.press(screen, "Write a post"), "I jump.");
    expect([(await mirrored()).at(-1), waits()]).toEqual(["Tamsin: I jump.", 0]);
    await player.press(await call(), "Pass");
    expect(waits()).toBe(0);
  });

  it("isn't sent after quiet hours if it has been read on the site", async () => {
    const { duel, player, write, settle } = await story();
    ok(
      setNoticeSettings(duel.player, {
        ...noticeSettingsOf(duel.player.id),
        quiet: true,
        quietFrom: "11:00",
        quietUntil: "13:00",
      }),
    );
    write(duel.gm, "Look, @Player");
    ok(dismissNotices(duel.player, { ids: ok(readInbox(duel.player, {})).notices.map(({ id }) => id) }));
    write(duel.gm, "Psst", { audience: "whisper", whisperTo: [duel.player.id] });
    await settle(HOUR);
    expect(player.dm.messages).toMatchObject([
      { content: "**The campaign:** Game Master whispered to you in “At the ford”." },
    ]);
  });
});
