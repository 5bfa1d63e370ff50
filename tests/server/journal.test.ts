import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { countWords } from "@/lib/rules/text/count-words";
import { listScenes } from "@/lib/server/verbs/journal/list";
import { readPostEdits, readScene } from "@/lib/server/verbs/journal/read";
import { readRollLog } from "@/lib/server/verbs/journal/roll-log";
import { createScene } from "@/lib/server/verbs/journal/scenes";
import { search } from "@/lib/server/verbs/journal/search";
import { markRead } from "@/lib/server/verbs/journal/marks";
import { editPost, writePost } from "@/lib/server/verbs/journal/write";
import { sendChat } from "@/lib/server/verbs/procedures/chat";
import { runningBattle } from "../support/running-battle";
import { ok, openHall } from "../support/server";

function inScene() {
  const campaign = openHall().campaign("voltage");
  const { id: campaignId, gm } = campaign;
  const [ana, ben, cy] = ["Ana", "Ben", "Cy"].map((name) => campaign.join(name));
  const { sceneId } = ok(createScene(ana, { campaignId, kind: "scene", title: "The ford" }));
  const post = (user, body, more = {}) => writePost(user, { sceneId, body, ...more });
  const posts = (user, more = {}) => ok(readScene(user, { sceneId, ...more })).posts.items;
  const find = (user, q) => ok(search(user, { campaignId, q })).found?.posts.items ?? [];
  return { campaignId, gm, ana, ben, cy, post, posts, find };
}

describe("the journal", () => {
  it("keeps whispers and GM notes, and their rolls, from everyone else", () => {
    const { campaignId, gm, ana, ben, cy, post, posts, find } = inScene();
    ok(post(ana, "Secret plan [[d6]]", { audience: "whisper", whisperTo: [ben.id] }));
    ok(post(gm, "Secret trap [[d6]]", { audience: "gm" }));
    const counts = (read) => [gm, ana, ben, cy].map((user) => read(user).length);
    expect(counts(posts)).toEqual([2, 1, 1, 0]);
    expect(counts((user) => find(user, "secret"))).toEqual([2, 1, 1, 0]);
    expect(counts((user) => ok(readRollLog(user, { campaignId })).items)).toEqual([2, 1, 1, 0]);
    expect(ok(listScenes(cy, { campaignId })).scenes.items[0].unread).toBe(0);
    expect(post(ana, "Sneaky", { audience: "gm" })).toHaveProperty("code", "forbidden");
  });

  it("marks what is unread, and pages a long scene", () => {
    const { campaignId, ana, ben, post, posts } = inScene();
    const ids = Array.from({ length: 35 }, (_, index) => ok(post(ana, `Post ${index + 1}`)).postId);
    ok(markRead(ben, { postId: ids[32] }));
    ok(markRead(ben, { postId: ids[2] }));
    expect(ok(listScenes(ben, { campaignId })).scenes.items[0].unread).toBe(2);
    expect(posts(ben).map(({ unread }) => unread)).toEqual([false, false, false, true, true]);
    expect(posts(ben, { post: ids[29] })).toHaveLength(30);
  });

  it("keeps each edit, shows a conflict, and searches the text as it now is", () => {
    const { gm, ana, ben, post, find } = inScene();
    const { postId } = ok(post(ana, "A heron"));
    expect(editPost(ben, { postId, revision: 1, body: "Mine" })).toHaveProperty("code", "forbidden");
    ok(editPost(ana, { postId, revision: 1, body: "A café by the river" }));
    expect(ok(editPost(gm, { postId, revision: 1, body: "Late" })).theirs).toBe("A café by the river");
    expect(readPostEdits(ben, { postId })).toMatchObject([{ body: "A heron", by: "Ana" }]);
    expect([find(ben, "heron").length, find(ben, "CAFE riv").length]).toEqual([0, 1]);
  });

  it("refuses a post or an edit past the limits on Markdown, with the cause", () => {
    const { ana, post, posts } = inScene();
    const body = "*a ".repeat(1500) + "b* ".repeat(1500);
    const { postId } = ok(post(ana, "A heron"));
    for (const answer of [post(ana, body), editPost(ana, { postId, revision: 1, body })])
      expect(answer.refused).toMatch(/nested at most 20 deep/);
    expect(posts(ana)).toMatchObject([{ body: "A heron" }]);
  });

  it.each([
    ["草むらでコラッタに出会った。", "コラッタ", "コラッタ"],
    ["草むらでコラッタに出会った。", "ｺﾗｯﾀ", "コラッタ"],
    ["我们在森林里遇到了一只狐狸", "狐狸", "狐狸"],
    ["เราเจอสุนัขจิ้งจอกในป่า", "จิ้งจอก", "จิ้งจอก"],
    ["They met on Bergstraße.", "bergstrasse", "Bergstraße"],
    ["They met on Bergstrasse.", "BERGSTRAßE", "Bergstrasse"],
    ["Ο δράκος ξύπνησε.", "δρακος", "δράκος"],
    ["Ёжик проснулся.", "ежик", "Ёжик"],
    ["숲에서 여우를 만났다", "여우", "여우"],
    ["जंगल में लोमड़ी मिली", "लोमड़ी", "लोमड़ी"],
    ["وَجَدْنَا ثَعْلَبًا", "ثعلبا", "ثَعْلَبًا"],
  ])("finds %j by %j, with an excerpt that holds the word", (sentence, query, word) => {
    const { ana, post, find } = inScene();
    ok(post(ana, "ラッコと狸と狐, nothing like it."));
    ok(post(ana, `${"Große Füße. ".repeat(200)}${sentence} ||The fox did it.||`));
    const [found, ...others] = find(ana, query);
    expect(others).toEqual([]);
    expect(found.excerpt).toContain(word);
    expect(found.excerpt).toContain("(spoiler)");
  });

  it("takes no text for search syntax or a fault", () => {
    const { campaignId, ana, post } = inScene();
    const parts = fc.constantFrom(
      '"',
      "*",
      "NEAR(",
      " OR ",
      "-",
      "^",
      ":",
      "[[",
      "]]",
      "2d6",
      "d",
      ">=",
      "\n/r ",
      "\u0301",
      "\0",
      "é",
      "9",
    );
    const check = (text) => {
      expect(search(ana, { campaignId, q: text })).not.toHaveProperty("code", "fault");
      expect(post(ana, text)).not.toHaveProperty("code", "fault");
    };
    fc.assert(fc.property(fc.string({ unit: parts }), check), { seed: 1, numRuns: 300 });
  });

  it.each([
    ["One two—three", 3],
    ["It ran--fast--home...then slept… well-fed", 7],
    ["我们在森林里遇到了一只狐狸", 8],
    ["> quoted words\n**Bold** [a link](https://example.org/x) [[2d6]]", 3],
    ["[quote=Ana]a [quote]b[/quote] c[/quote] [b]mine[/b] - * 1", 2],
  ])("counts the words of %j", (text, words) => expect(countWords(text)).toBe(words));
});

describe("table.dice, typed", () => {
  it.each([
    ["[[2d6+1]]", ([a, b]) => String(a + b + 1)],
    ["/roll 1D6 − 2 to dodge", ([a]) => String(a - 2).replace("-", "−")],
    ["/r 4d6k3", (faces) => new RegExp(`^${faces.reduce((a, b) => a + b) - Math.min(...faces)}$`)],
    ["[[(1d6+2)*2]]", ([a]) => new RegExp(`^${(a + 2) * 2}$`)],
    ["[[1d4!]]", (faces) => (faces.at(-1) < 4 ? new RegExp(`^${faces.reduce((a, b) => a + b)}$`) : "never")],
    ["[[ d3 ]]", ([a]) => String(a)],
    ["[[6d6>=5]]", (faces) => new RegExp(`^${faces.filter((face) => face >= 5).length} success`)],
  ])("rolls %s", (text, total) => {
    const { ana, post, posts } = inScene();
    for (let count = 0; count < 20; count++) ok(post(ana, text));
    const rolls = posts(ana).map((each) => each.rolls[0]);
    for (const roll of rolls) expect(roll.total).toMatch(total(roll.faces));
    expect(new Set(rolls.flatMap(({ faces }) => faces)).size).toBeGreaterThan(2);
  });

  it.each([
    ["[[999999999d6]]", /1 to 100 dice/],
    ["[[1d99999]]", /2 to 1000 sides/],
    ["[[1d6!>0]]", /can't be rolled/],
    ["[[d6]] ".repeat(21), /at most 20 rolls/],
  ])("refuses %s, and posts nothing", (text, sentence) => {
    const { ana, post, posts } = inScene();
    expect(post(ana, text).refused).toMatch(sentence);
    expect(posts(ana)).toEqual([]);
  });

  it("shows a /gmroll to its roller and the GMs alone, in a post, in chat and in the roll log", () => {
    const { campaign, players, battleId } = runningBattle(openHall(), "voltage");
    const [ana, ben] = players.map(({ user }) => user);
    const sceneId = campaign.scene("scene", "The ford");
    ok(writePost(ana, { sceneId, body: "/gmroll 2d6#Sneak" }));
    ok(sendChat(ana, { procedureId: battleId, text: "/gmroll 2d6#Sneak" }));
    const sneaks = (user) =>
      [
        ok(readScene(user, { sceneId })).posts.items[0].rolls,
        campaign.look(user, battleId).log.at(-1).rolls,
        ok(readRollLog(user, { campaignId: campaign.id })).items.map(({ roll }) => roll),
      ].map((rolls) => rolls.filter(({ label }) => label === "Sneak").length);
    expect([campaign.gm, ana, ben].map(sneaks)).toEqual([
      [1, 1, 2],
      [1, 1, 2],
      [0, 0, 0],
    ]);
  });

  it("fault: keeps a roll through any edit of its post", () => {
    const { ana, post, posts } = inScene();
    const { postId } = ok(post(ana, "I jump [[10d20]]"));
    const { rolls } = posts(ana)[0];
    ok(editPost(ana, { postId, revision: 1, body: "No dice" }));
    ok(editPost(ana, { postId, revision: 2, body: "I leap [[10d20]] and land [[d4]]" }));
    expect(posts(ana)[0].rolls).toEqual([...rolls, expect.objectContaining({ purpose: "d4", late: true })]);
  });
});
