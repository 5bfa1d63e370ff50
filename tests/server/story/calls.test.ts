import { describe, expect, it, onTestFinished, vi } from "vitest";
import { DAY, HOUR, MINUTE } from "@/lib/server/core/limits";
import { deliverDue } from "@/lib/server/relay/outside/deliver";
import { setAvailability } from "@/lib/server/verbs/campaigns/members";
import { updateCampaign } from "@/lib/server/verbs/campaigns/settings";
import { readInbox } from "@/lib/server/verbs/inbox/read";
import { nudge, passInScene, setCast, setWaiting } from "@/lib/server/verbs/journal/cast";
import { startFight } from "@/lib/server/verbs/journal/fight";
import { readNewScenes } from "@/lib/server/verbs/journal/list";
import { followScene, markSeen } from "@/lib/server/verbs/journal/marks";
import { readScene } from "@/lib/server/verbs/journal/read";
import { closeScene, createScene } from "@/lib/server/verbs/journal/scenes";
import { listMentionable } from "@/lib/server/verbs/journal/speakers";
import { editPost, writePost } from "@/lib/server/verbs/journal/write";
import { setDiscordId, setWebhook } from "@/lib/server/verbs/notices/discord";
import { subscribePush } from "@/lib/server/verbs/notices/push";
import { sendCommand } from "@/lib/server/verbs/procedures/command";
import { undoSteps } from "@/lib/server/verbs/procedures/undo";
import { noticesOf, tasksOf } from "../../support/inbox";
import { mockService, WEBHOOK } from "../../support/mock-service";
import { commandFor } from "../../support/play";
import { device } from "../../support/push-device";
import { ok, openHall } from "../../support/server";
import { storyTable } from "../../support/story";
import { copyCampaign } from "../../support/transfer";

const FORD = /The ford/;
const textsOf = (user) => tasksOf(user).map(({ text }) => text);

describe("a mention", () => {
  it("of a member or a character leads its player to that very post, until they have seen it", () => {
    const { gm, ana, ben, post, campaignId, sceneId } = storyTable(openHall());
    const postId = post(gm, "@tamsin and @Ben, what do you do?");
    const href = `/c/${campaignId}/journal/${sceneId}?post=${postId}#${postId}`;
    for (const user of [ana, ben]) {
      expect(ok(readInbox(user, {})).notices[0]).toMatchObject({
        text: "Game Master mentioned you in “The ford”.",
        href,
      });
      expect(ok(readNewScenes(user, {})).scenes).toMatchObject([{ mentionHref: href, unread: 1 }]);
    }
    ok(markSeen(ana, { sceneId, postIds: [postId] }));
    expect([noticesOf(ana, FORD), noticesOf(ben, FORD).length]).toEqual([[], 1]);
  });

  it("that an edit adds calls only the newly named", () => {
    const { gm, ana, ben, post } = storyTable(openHall());
    ok(editPost(gm, { postId: post(gm, "@Ana"), revision: 1, body: "@Ana and @Old Rook" }));
    expect([ana, ben].map((user) => noticesOf(user, FORD).length)).toEqual([1, 1]);
  });

  it("never shows a secret post or a hidden name", () => {
    const { gm, ana, ben, campaign, sceneId, puddle, post, posts } = storyTable(openHall());
    const { untold } = ok(
      writePost(gm, { sceneId, body: "@Ana, beware of @Ben", audience: "whisper", whisperTo: [ana.id] }),
    );
    expect([
      untold,
      noticesOf(ana, FORD).length,
      noticesOf(ben, FORD),
      ok(readNewScenes(ben, {})).scenes,
    ]).toEqual([["Ben"], 1, [], []]);
    campaign.hide(puddle);
    for (const user of [ana, gm])
      expect(JSON.stringify(ok(listMentionable(user, { sceneId })))).not.toMatch(/Puddle|Lurker/);
    post(ana, "Is there a @Puddle or a @Lurker?");
    expect([posts(ana).at(-1).mentions, noticesOf(ben, FORD)]).toEqual([[], []]);
  });
});

describe.each(["push", "Discord"])("away from the site, by %s", (way) => {
  /** `heard` is what has been sent to each player since it was last asked, and all that the channel got. */
  async function connected() {
    const hall = openHall();
    const table = storyTable(hall);
    const mock = await mockService();
    vi.stubEnv("DISCORD_URL", mock.origin);
    onTestFinished(() => (vi.unstubAllEnvs(), mock.close()));
    ok(setWebhook(table.gm, { campaignId: table.campaignId, url: WEBHOOK }));
    const players = [table.ana, table.ben].map((user, n) => ({
      user,
      phone: device(user.name),
      discordId: `87654321098765432${n}`,
    }));
    for (const { user, phone, discordId } of players)
      ok(way === "push" ? subscribePush(user, phone.subscription) : setDiscordId(user, { discordId }));
    async function heard() {
      for (let round = 0; round < 5; round++) {
        hall.wait(MINUTE);
        await deliverDue(mock.send);
      }
      const channel = mock.messages().map(({ content }) => content);
      const requests = mock.requests.splice(0);
      const [ana, ben] = players.map(({ user, phone, discordId }) => [
        ...requests
          .filter(({ url }) => url.endsWith(user.name))
          .map(({ body }) => JSON.stringify(phone.open(body))),
        ...channel.filter((text) => text.includes(`<@${discordId}>`)),
      ]);
      return { ana, ben, channel: channel.join("\n") };
    }
    return { ...table, heard };
  }

  it("fault: a mention reaches a member who has no turn waiting and no page open", async () => {
    vi.stubEnv("PUBLIC_URL", "https://hall.example");
    const { gm, ana, ben, post, heard } = await connected();
    const postId = post(gm, "The password is carp, @Tamsin.");
    post(gm, "@Ben, run.", { audience: "whisper", whisperTo: [ben.id] });
    const sent = await heard();
    expect(tasksOf(ana)).toEqual([]);
    expect(sent.ana).toEqual([
      expect.stringMatching(new RegExp(`mentioned \\w+ in “The ford”[^]*${postId}`)),
    ]);
    // A channel is no place to call anyone to a secret.
    expect(sent.ben).toHaveLength(way === "push" ? 1 : 0);
    expect(sent.channel).not.toMatch(/carp|Ben/);
  });

  it("fault: after an undo, only those who now have to act are waited for", async () => {
    const { campaign, gm, ana, ben, sceneId, cinder, puddle, lurker, heard } = await connected();
    const { procedureId } = ok(startFight(gm, { sceneId, party: [cinder, puddle], foes: [lurker] }));
    await heard();
    const { step } = ok(
      sendCommand(ana, {
        ...commandFor(campaign.look(ana, procedureId), "End turn"),
        narration: "Go, Puddle!",
      }),
    );
    expect([ana, ben].map((user) => tasksOf(user).length)).toEqual([0, 1]);
    ok(undoSteps(gm, { procedureId, from: step }));
    const sent = await heard();
    expect([ana, ben].map((user) => tasksOf(user).length)).toEqual([1, 0]);
    expect([sent.ana.length, sent.ben.length]).toEqual([1, 0]);
  });
});

describe("table.scenes: a scene that waits", () => {
  const withDeadline = ({ gm, campaignId }, whenLate) =>
    ok(updateCampaign(gm, { campaignId, name: "The campaign", turnHours: 24, whenLate }));

  it("is a task until each has posted or passed, and then calls the GM", () => {
    const { gm, ana, ben, post, posts, sceneId } = storyTable(openHall());
    post(gm, "@everyone, what do you do?", { waitForMentioned: true });
    expect([ana, ben, gm].map(textsOf)).toEqual([["Post or pass"], ["Post or pass"], []]);
    expect(noticesOf(ana, FORD)).toEqual(["Game Master waits for your post in “The ford”."]);
    post(ana, "I wade in.");
    expect(ok(readScene(ana, { sceneId })).waiting).toMatchObject([{ who: "Ben", mine: false }]);
    ok(passInScene(ben, { sceneId }));
    expect([ana, ben, gm].map(textsOf)).toEqual([[], [], ["Everyone has answered: carry on the story"]]);
    expect(noticesOf(gm, FORD)).toEqual(["Everyone has answered in “The ford”."]);
    expect([gm, ana].map((user) => posts(user).at(-1).body)).toEqual(["Ben passes.", "I wade in."]);
    expect(passInScene(ben, { sceneId }).code).toBe("stale");
    post(gm, "The water is cold.");
    expect([textsOf(gm), noticesOf(gm, FORD)]).toEqual([[], []]);
  });

  it("has the turn deadline, with its reminder, and loses no time while the server is off", () => {
    const hall = openHall();
    const table = storyTable(hall);
    const { gm, ana, sceneId } = table;
    withDeadline(table, "tell");
    ok(setWaiting(gm, { sceneId, waitFor: [ana.id] }));
    hall.restart(3 * DAY);
    expect(tasksOf(ana)[0].dueAt).toBe(hall.now() + DAY);
    hall.wait(19 * HOUR);
    expect(noticesOf(ana, FORD)[0]).toMatch(/^Time is running out/);
    hall.wait(5 * HOUR);
    expect([tasksOf(ana)[0].overdue, textsOf(gm)]).toEqual([true, ["Ana is late: wait on, or move on"]]);
    ok(setWaiting(gm, { sceneId, waitFor: [] }));
    expect([ana, gm].map(textsOf)).toEqual([[], []]);
  });

  it("passes for a late player where late turns are skipped", () => {
    const hall = openHall();
    const table = storyTable(hall);
    withDeadline(table, "skip");
    table.post(table.gm, "Well?", { waitFor: [table.ana.id] });
    hall.wait(DAY);
    expect([table.ana, table.gm].map(textsOf)).toEqual([[], ["Everyone has answered: carry on the story"]]);
  });

  it("goes to a stand-in, who answers in the absent player's voice", () => {
    const { gm, ana, ben, tamsin, campaignId, sceneId, post } = storyTable(openHall());
    expect(writePost(ben, { sceneId, body: "Me!", sheetId: tamsin }).code).toBe("notFound");
    ok(setAvailability(ana, { campaignId, away: true, standInId: ben.id, computerStandsIn: false }));
    post(gm, "@Tamsin?", { waitForMentioned: true });
    post(ben, "I only watch.");
    expect(textsOf(ben)).toEqual(["Post or pass for Ana"]);
    post(ben, "Tamsin nods.", { sheetId: tamsin });
    expect([ana, ben].map(textsOf)).toEqual([[], []]);
  });

  it("can be nudged once a day, by anyone", () => {
    const hall = openHall();
    const { gm, ana, ben, sceneId } = storyTable(hall);
    ok(setWaiting(gm, { sceneId, waitFor: [ana.id] }));
    expect(ok(nudge(ben, { sceneId })).nudged).toEqual(["Ana"]);
    expect(noticesOf(ana, FORD)[0]).toBe("Ben nudges you: “The ford” waits for your post.");
    hall.wait(23 * HOUR);
    expect(nudge(gm, { sceneId }).refused).toMatch(/Once a day/);
    hall.wait(HOUR);
    ok(nudge(gm, { sceneId }));
  });

  it("can't wait for one who couldn't answer, and says why", () => {
    const { gm, ana, ben, campaign, campaignId, sceneId } = storyTable(openHall());
    const secret = ok(createScene(gm, { campaignId, kind: "scene", title: "Plans", gmOnly: true })).sceneId;
    expect(setWaiting(gm, { sceneId, waitFor: [campaign.join("Sam", "spectator").id] }).refused).toBe(
      "Sam is a spectator, and can't post.",
    );
    expect(setWaiting(gm, { sceneId: secret, waitFor: [ana.id] }).refused).toMatch(
      /^Ana can't open this scene/,
    );
    expect(writePost(gm, { sceneId, body: "Psst", audience: "gm", waitFor: [ana.id] }).refused).toMatch(
      /^Ana can't read this post/,
    );
    expect(writePost(ben, { sceneId, body: "You!", waitFor: [ana.id] }).code).toBe("forbidden");
  });

  it("is still waiting, on a fresh clock, after an export", async () => {
    const hall = openHall();
    const table = storyTable(hall);
    withDeadline(table, "tell");
    table.post(table.gm, "@Ana?", { waitForMentioned: true });
    hall.wait(HOUR);
    const copy = await copyCampaign(table.gm, table.campaignId);
    expect(tasksOf(table.gm)).toMatchObject([{ campaignId: copy, dueAt: hall.now() + DAY, overdue: false }]);
  });
});

describe("a scene", () => {
  it("with a cast calls only them as everyone, and takes in whoever comes to play", () => {
    const { gm, ana, ben, rook, sceneId, post } = storyTable(openHall());
    ok(setCast(gm, { sceneId, cast: [ana.id] }));
    post(gm, "@everyone");
    expect([ana, ben].map((user) => noticesOf(user, FORD).length)).toEqual([1, 0]);
    post(ben, "Wait for me!", { sheetId: rook });
    expect(ok(readScene(gm, { sceneId })).cast.people.map(({ name }) => name)).toEqual(["Ana", "Ben"]);
  });

  it("gives a roll's total in a scene's last lines, unless the roll is secret or a spoiler", () => {
    const { gm, ana, post } = storyTable(openHall());
    post(gm, "Up [[2d6]], and ||down [[1d4]]||.");
    post(gm, "/gmroll 1d20");
    expect(ok(readNewScenes(ana, {})).scenes[0].lastLines.map(({ words }) => words)).toEqual([
      expect.stringMatching(/^Up 2d6 = \d+, and \(spoiler\)\.$/),
      expect.not.stringContaining("="),
    ]);
  });

  it("tells a follower once until they look, and when muted stays off the home page but still calls", () => {
    const { gm, ana, ben, sceneId, post } = storyTable(openHall());
    ok(followScene(ana, { sceneId, level: "follow" }));
    ok(followScene(ben, { sceneId, level: "mute" }));
    const postIds = [post(gm, "Rain."), post(gm, "More ||frogs||, @Ben.")];
    expect(noticesOf(ana, FORD)).toEqual(["There is something new in “The ford”."]);
    expect(ok(readNewScenes(ana, {})).scenes[0].lastLines.map(({ words }) => words)).toEqual([
      "Rain.",
      "More (spoiler), @Ben.",
    ]);
    expect([ok(readNewScenes(ben, {})).scenes, noticesOf(ben, FORD).length]).toEqual([[], 1]);
    ok(markSeen(ana, { sceneId, postIds }));
    expect([noticesOf(ana, FORD), ok(readNewScenes(ana, {})).scenes]).toEqual([[], []]);
    post(gm, "Sun.");
    expect(noticesOf(ana, FORD)).toHaveLength(1);
  });

  it("that is closed waits for nobody and takes nothing new, until it is opened again", () => {
    const { gm, ana, campaign, areaId, sceneId, post } = storyTable(openHall());
    post(gm, "@Ana?", { waitForMentioned: true });
    ok(closeScene(gm, { sceneId }));
    expect(tasksOf(ana)).toEqual([]);
    expect(writePost(ana, { sceneId, body: "Late" }).refused).toMatch(/is closed/);
    expect(campaign.deed(gm, "rollEncounter", { areaId, sceneId }).refused).toMatch(/is closed/);
    ok(closeScene(gm, { sceneId, closed: false }));
    post(ana, "In time");
  });
});
