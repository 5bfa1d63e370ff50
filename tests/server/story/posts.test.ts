import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";
import { chronicleStream } from "@/lib/server/host/chronicle";
import { readDraft, saveDraft } from "@/lib/server/verbs/journal/drafts";
import { listScenes } from "@/lib/server/verbs/journal/list";
import { markAllRead, markSeen } from "@/lib/server/verbs/journal/marks";
import { addPicture, readPostPicture } from "@/lib/server/verbs/journal/pictures";
import { readPostEdits } from "@/lib/server/verbs/journal/read";
import { react, setPostReaders, withdrawPost } from "@/lib/server/verbs/journal/revise";
import { readRollLog } from "@/lib/server/verbs/journal/roll-log";
import { createScene } from "@/lib/server/verbs/journal/scenes";
import { search } from "@/lib/server/verbs/journal/search";
import { readPosts, readScenePage } from "@/lib/server/verbs/journal/story";
import { editPost, writePost } from "@/lib/server/verbs/journal/write";
import { noticesOf } from "../../support/inbox";
import { plain } from "../../support/pictures";
import { ok, openHall } from "../../support/server";
import { storyTable } from "../../support/story";
import { copyCampaign } from "../../support/transfer";

const chronicle = (user, request) => new Response(ok(chronicleStream(user, request))).text();

describe("reading", () => {
  function sixty() {
    const table = storyTable(openHall());
    const ids = Array.from({ length: 60 }, (_, index) => table.post(table.gm, `Post ${index + 1}`));
    const { ana, sceneId } = table;
    return {
      ...table,
      ids,
      see: (postIds) => ok(markSeen(ana, { sceneId, postIds })),
      page: (more) => ok(readScenePage(ana, { sceneId, ...more })),
    };
  }

  it("goes on from the first unread post, and opening the scene marks nothing", () => {
    const { ids, see, page } = sixty();
    see(ids.slice(0, 10));
    page();
    expect(page()).toMatchObject({ landing: ids[10], stretch: { unread: 50, earlier: true, later: true } });
  });

  it("a post that a link led to leaves those before it unread", () => {
    const { ana, sceneId, ids, see, page } = sixty();
    expect(page({ post: ids[54] }).landing).toBe(ids[54]);
    expect(see(ids.slice(54))).toEqual({ unread: 54, firstUnread: ids[0] });
    expect(see(ids.slice(0, 53))).toEqual({ unread: 1, firstUnread: ids[53] });
    ok(markAllRead(ana, { sceneId }));
    expect(page()).toMatchObject({ landing: null, stretch: { unread: 0, later: false } });
  });

  it("goes either way from any post, and a link by page still leads there", () => {
    const { ana, sceneId, ids, page } = sixty();
    const stretch = ok(readPosts(ana, { sceneId, from: ids[30], back: 2, count: 3 }));
    expect(stretch.posts.map(({ id }) => id)).toEqual(ids.slice(28, 33));
    expect(page({ page: 2 }).landing).toBe(ids[30]);
    expect(readPosts(ana, { sceneId, count: 5000 }).refused).toMatch(/at most 200/);
  });

  it("can't tell a link to a secret post from one to nothing", () => {
    const { gm, post, page } = sixty();
    expect(page({ post: post(gm, "Psst", { audience: "gm" }) })).toEqual(page({ post: "nothing" }));
  });
});

describe("a post", () => {
  it("is the Narrator's only for a GM, and a draft starts in each one's own voice", () => {
    const { gm, ana, tamsin, sceneId, post, posts } = storyTable(openHall());
    post(gm, "Dusk.", { narrator: true });
    post(ana, "Hello.", { sheetId: tamsin });
    post(ana, "brb");
    expect(posts(ana).map(({ voice }) => voice)).toEqual(["narrator", "character", "table"]);
    expect(writePost(ana, { sceneId, body: "I win.", narrator: true }).code).toBe("forbidden");
    expect([gm, ana].map((user) => ok(readDraft(user, { sceneId })).draft.sheetId)).toEqual([
      "narrator",
      tamsin,
    ]);
  });

  it("whispered to one who can't open the scene is refused", () => {
    const hall = openHall();
    const { gm, ana, campaignId, sceneId } = storyTable(hall);
    const secret = ok(createScene(gm, { campaignId, kind: "scene", title: "Plans", gmOnly: true })).sceneId;
    const whisper = (to, user) =>
      writePost(gm, { sceneId: to, body: "Psst", audience: "whisper", whisperTo: [user.id] }).refused;
    expect(whisper(secret, ana)).toBe("Ana can't open this scene, so a whisper can't reach them.");
    expect(whisper(sceneId, hall.user("Outsider"))).toMatch(/isn't a member/);
  });

  it("that replies tells its author, and shows what it answers only to those who may read that", () => {
    const { gm, ana, ben, sceneId, post, posts } = storyTable(openHall());
    const replyTo = post(ana, "I steal the key.", { audience: "whisper" });
    post(gm, "Something clinks.", { replyTo });
    expect([ana, ben].map((user) => posts(user).at(-1).replyTo)).toEqual([
      { id: replyTo, by: "Ana", words: "I steal the key." },
      null,
    ]);
    expect(noticesOf(ana, /replied/)).toHaveLength(1);
    expect(writePost(ben, { sceneId, body: "Hm?", replyTo }).refused).toMatch(/no longer there for you/);
  });

  it("counts each member's reaction once", () => {
    const { gm, ana, ben, post, posts } = storyTable(openHall());
    const postId = post(gm, "A pun.");
    for (const user of [ana, ana, ben]) ok(react(user, { postId, reaction: "laugh" }));
    ok(react(ben, { postId, reaction: "laugh", on: false }));
    expect(posts(ben)[0].reactions).toEqual([{ reaction: "laugh", by: ["Ana"], mine: false }]);
  });

  /** Ana's edited post, with a mention, a roll and a picture, and all that Ben can get of it. */
  async function exposed() {
    const table = storyTable(openHall());
    const { ana, ben, campaignId, sceneId, post, posts } = table;
    const { key, markdown } = ok(await addPicture(ana, { sceneId, file: new Blob([await plain("red")]) }));
    const postId = post(ana, `The carp, @Ben [[2d6]] ${markdown}`);
    ok(editPost(ana, { postId, revision: 1, body: `The golden carp, @Ben [[2d6]] ${markdown}` }));
    const bensShare = async () => ({
      words: JSON.stringify([
        posts(ben),
        readPostEdits(ben, { postId }),
        ok(search(ben, { campaignId, q: "car" })),
        ok(listScenes(ben, { campaignId })),
        await chronicle(ben, { campaignId }),
      ]).includes("carp"),
      picture: !readPostPicture(ben, { sceneId, picture: key }).refused,
      notices: noticesOf(ben, /mentioned/).length,
      rolls: ok(readRollLog(ben, { campaignId })).items.filter(({ path }) => path?.includes(postId)).length,
    });
    expect(await bensShare()).toEqual({ words: true, picture: true, notices: 1, rolls: 1 });
    return { ...table, postId, bensShare };
  }

  it("that is withdrawn leaves only its rolls, and can be put back with the same ones", async () => {
    const { gm, ana, ben, postId, posts, bensShare } = await exposed();
    const [before] = posts(ben);
    ok(withdrawPost(ana, { postId }));
    expect(await bensShare()).toEqual({ words: false, picture: false, notices: 0, rolls: 1 });
    expect(posts(ben)).toMatchObject([{ withdrawn: true, rolls: before.rolls }]);
    expect(ok(readPostEdits(gm, { postId }))).toHaveLength(2);
    expect(editPost(ana, { postId, revision: 3, body: "[[2d6]]" }).code).toBe("stale");
    ok(withdrawPost(ana, { postId, withdrawn: false }));
    expect(posts(ben)[0].html).toBe(before.html);
  });

  it("that a GM has withdrawn is a GM's to put back", async () => {
    const { gm, ana, postId } = await exposed();
    ok(withdrawPost(gm, { postId }));
    expect(withdrawPost(ana, { postId, withdrawn: false }).code).toBe("forbidden");
  });

  it("takes its history, picture and rolls along when its readers change", async () => {
    const { gm, ana, ben, campaignId, postId, bensShare } = await exposed();
    ok(setPostReaders(ana, { postId, audience: "whisper" }));
    expect(await bensShare()).toEqual({ words: false, picture: false, notices: 0, rolls: 0 });
    expect(ok(readRollLog(gm, { campaignId })).items[0].path).toContain(postId);
    ok(setPostReaders(ana, { postId, audience: "whisper", whisperTo: [ben.id] }));
    expect(await bensShare()).toEqual({ words: true, picture: true, notices: 1, rolls: 1 });
  });

  it("can't take another's picture by naming it, and one that isn't a picture is refused", async () => {
    const { gm, ben, sceneId, post, posts } = storyTable(openHall());
    const { key, markdown } = ok(
      await addPicture(gm, { sceneId, file: (await plain("red")).toString("base64") }),
    );
    post(ben, markdown);
    expect([posts(ben)[0].pictures, readPostPicture(ben, { sceneId, picture: key }).code]).toEqual([
      [],
      "notFound",
    ]);
    expect((await addPicture(ben, { sceneId, file: new Blob(["<svg/>"]) })).refused).toMatch(
      /isn't a .* picture/,
    );
  });

  it("comes through an export with its voice, reply, mention, reaction and picture", async () => {
    const { gm, campaignId, postId, post, posts } = await exposed();
    post(gm, "So it is.", { narrator: true, replyTo: postId });
    ok(react(gm, { postId, reaction: "wow" }));
    const [{ id: sceneId }] = ok(listScenes(gm, { campaignId: await copyCampaign(gm, campaignId) })).scenes
      .items;
    const [first, second] = posts(gm, sceneId);
    expect(first).toMatchObject({
      mentions: [{ name: "Ben" }],
      reactions: [{ reaction: "wow", mine: true }],
    });
    expect(second).toMatchObject({ voice: "narrator", replyTo: { id: first.id } });
    expect(ok(readPostPicture(gm, { sceneId, picture: first.pictures[0].key })).type).toBe("image/webp");
  });
});

describe("a draft", () => {
  it("follows its writer, is never written over unseen, and keeps its voice and readers once posted", () => {
    const { ana, ben, tamsin, sceneId, post } = storyTable(openHall());
    const draft = (body) => ({
      body,
      sheetId: tamsin,
      audience: "whisper",
      whisperTo: [ben.id],
      replyTo: null,
    });
    ok(saveDraft(ana, { sceneId, revision: 0, draft: draft("On the phone") }));
    expect(ok(saveDraft(ana, { sceneId, revision: 0, draft: draft("At the desk") }))).toEqual({
      saved: false,
      revision: 1,
      draft: draft("On the phone"),
    });
    expect(ok(readDraft(ben, { sceneId })).draft.body).toBe("");
    post(ana, "From a program");
    expect(ok(readDraft(ana, { sceneId })).draft).toEqual(draft("On the phone"));
    post(ana, "On the phone", { ...draft("On the phone"), fromDraft: true });
    expect(ok(readDraft(ana, { sceneId })).draft).toEqual(draft(""));
  });
});

describe("the chronicle", () => {
  it("has every scene in order, with only what its reader may see", async () => {
    const { gm, ana, ben, tamsin, campaign, campaignId, sceneId, post } = storyTable(openHall());
    for (let n = 1; n <= 80; n++) post(gm, `Line ${n}.`, { narrator: true });
    post(ana, "I climb [[1d2+1]].", { sheetId: tamsin });
    post(gm, "A trap.", { audience: "whisper", whisperTo: [ana.id] });
    const plans = ok(createScene(gm, { campaignId, kind: "scene", title: "Plans", gmOnly: true })).sceneId;
    const twist = post(gm, "The twist.", { sceneId: plans });
    post(ben, "Pizza?", { sceneId: campaign.scene("scene", "The mill") });
    const [gms, anas, bens] = await Promise.all(
      [gm, ana, ben].map((user) => chronicle(user, { campaignId })),
    );
    expect([gms, bens].map((text) => text.match(/^#.*/gm))).toEqual([
      ["# The campaign", "## The ford", "## Plans (for the GMs only)", "## The mill"],
      ["# The campaign", "## The ford", "## The mill"],
    ]);
    expect(bens.match(/^Line \d+/gm)).toEqual(Array.from({ length: 80 }, (_, n) => `Line ${n + 1}`));
    expect(anas).toMatch(/\*\*Tamsin\*\*\n\nI climb \*\*\\\[1d2\+1 \(\d\) = \d\\\]\*\*\./);
    expect([anas, bens].map((text) => text.includes("A trap"))).toEqual([true, false]);
    expect(await chronicle(ben, { campaignId, tableTalk: "no" })).not.toContain("Pizza");
    expect(await chronicle(ben, { campaignId, sceneId })).not.toContain("The mill");
    for (const more of [{ sceneId: plans }, { after: twist }])
      expect(chronicleStream(ben, { campaignId, ...more }).code).toBe("notFound");
  });

  it("keeps users' text as text, even for a program that lets HTML through", async () => {
    const { gm, campaign, campaignId, post } = storyTable(openHall());
    const sceneId = campaign.scene("scene", "<script>1</script> *x*");
    const bodies = [
      "<img src=x onerror=alert(1)>",
      "[a](javascript:alert(1))",
      "[b]: javascript:x\n\n[b]",
      "  ```\n<script>",
      "```\nopen",
      "**The end**",
    ];
    for (const body of bodies) post(gm, body, { sceneId });
    const lenient = new MarkdownIt({ html: true });
    lenient.validateLink = () => true;
    const pages = [
      lenient.render(await chronicle(gm, { campaignId })),
      (await chronicle(gm, { campaignId, format: "html" })).split("<main>")[1],
    ];
    for (const html of pages) {
      expect(html).not.toMatch(/<script|<img|href="javascript|<em>x/);
      expect(html).toContain("<strong>The end</strong>");
    }
  });
});
