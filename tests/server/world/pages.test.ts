import { describe, expect, it } from "vitest";
import { DAY, LIMITS } from "@/lib/server/core/limits";
import { keepHouse } from "@/lib/server/host/housekeeping";
import { restoreFromBin } from "@/lib/server/verbs/campaigns/bin";
import { readInbox } from "@/lib/server/verbs/inbox/read";
import { readPostEdits, readScene } from "@/lib/server/verbs/journal/read";
import { listScenes } from "@/lib/server/verbs/journal/list";
import { search } from "@/lib/server/verbs/journal/search";
import { editPost, writePost } from "@/lib/server/verbs/journal/write";
import { readLedger } from "@/lib/server/verbs/ledger/read";
import { giveKeepsake, removeKeepsake } from "@/lib/server/verbs/world/keepsakes";
import { completeLink, previewLink } from "@/lib/server/verbs/world/links";
import {
  addPin,
  findPin,
  movePin,
  placeParty,
  readPagePicture,
  setPagePicture,
} from "@/lib/server/verbs/world/maps";
import { createNpc } from "@/lib/server/verbs/world/npcs";
import { createPage, deletePage, restorePage, savePage } from "@/lib/server/verbs/world/pages";
import { revealPassage } from "@/lib/server/verbs/world/passages";
import { readPrivateNotes, savePrivateNote } from "@/lib/server/verbs/world/private-notes";
import { completeQuest, markStep, saveQuest } from "@/lib/server/verbs/world/quests";
import { readPage, readSheetLore, readWorld } from "@/lib/server/verbs/world/read";
import { revealNpc } from "@/lib/server/verbs/world/reveal";
import { stockPlace } from "@/lib/server/verbs/world/tables";
import { ok, openHall } from "../../support/server";
import { copyCampaign, exportFile, forged, importFile } from "../../support/transfer";
import { picture, worldTools } from "../../support/world";

function table() {
  const hall = openHall();
  const campaign = hall.campaign("voltage");
  const [ana, bo] = ["Ana", "Bo"].map((name) => campaign.join(name));
  return { hall, campaign, campaignId: campaign.id, gm: campaign.gm, ana, bo, world: worldTools(campaign) };
}

const outlineFor = (user, campaignId, as) =>
  ok(readWorld(user, { campaignId, as })).pages.map(({ title, depth }) => "-".repeat(depth) + title);
const notices = (user) => ok(readInbox(user, {})).notices.map(({ text }) => text);
const bodies = (user, sceneId) => ok(readScene(user, { sceneId })).posts.items.map(({ body }) => body);

describe("a page", () => {
  it("nests, and is seen inside the nearest page that its reader knows", () => {
    const { campaignId, gm, ana, world } = table();
    const region = world.page("Kanto", { audience: "all" });
    const hideout = world.page("Hideout", { parentId: region });
    const arcade = world.page("Arcade", { parentId: hideout, audience: [ana.id] });
    expect(outlineFor(gm, campaignId)).toEqual(["Kanto", "-Hideout", "--Arcade"]);
    expect(outlineFor(ana, campaignId)).toEqual(["Kanto", "-Arcade"]);
    expect(savePage(gm, { pageId: region, parentId: arcade }).refused).toMatch(/can't be inside itself/);
  });

  it("is revealed to some or all, who are told and get a card", () => {
    const { campaign, ana, bo, world } = table();
    const [pageId, sceneId] = [world.page("Pewter City"), campaign.scene("scene", "The road")];
    expect(world.show(pageId, [ana.id], sceneId)).toEqual({ told: ["Ana"] });
    expect([notices(ana), notices(bo)]).toEqual([["You learn of “Pewter City”."], []]);
    expect([bodies(ana, sceneId), bodies(bo, sceneId)]).toEqual([["You learn of “Pewter City”."], []]);
    expect(readPage(bo, { pageId }).code).toBe("notFound");
    expect(world.show(pageId)).toEqual({ told: ["Bo"] });
    const card = () => ok(readScene(ana, { sceneId })).posts.items[0].card;
    expect(card()).toMatchObject({ type: "reveal", path: `world/${pageId}` });
    world.show(pageId, []);
    expect(card()).toBeNull();
    expect(readPage(ana, { pageId }).code).toBe("notFound");
  });

  it("looks to a GM who asks just as it does to that player, less their notes", () => {
    const { campaignId, gm, ana, bo, world } = table();
    const pageId = world.page("Mill", { body: "Ask at [[Cellar]].", audience: "all" });
    world.page("Cellar", { parentId: pageId });
    ok(revealPassage(gm, { passageId: world.secret(pageId, "It is haunted."), audience: [ana.id] }));
    world.secret(pageId, "By the miller.");
    ok(savePrivateNote(ana, { campaignId, subjectId: pageId, body: "I distrust the GM." }));
    expect(world.read(gm, pageId, ana.id)).toEqual({ ...world.read(ana, pageId), note: null });
    expect([ana, bo].map((user) => world.read(user, pageId).passages.map(({ body }) => body))).toEqual([
      ["It is haunted."],
      [],
    ]);
    expect(readPage(bo, { pageId, as: ana.id }).code).toBe("forbidden");
    expect([gm, ana].map((user) => ok(readPrivateNotes(user, { campaignId })).notes.length)).toEqual([0, 1]);
  });

  it("of the GM's is edited by players only once that is allowed, by the old way too", () => {
    const { gm, ana, world } = table();
    const pageId = world.page("Mill", { body: "Old.", audience: "all" });
    const { postId } = world.read(ana, pageId);
    expect([
      savePage(ana, { pageId, body: "Mine." }).code,
      editPost(ana, { postId, revision: 2, body: "Mine." }).code,
    ]).toEqual(["forbidden", "forbidden"]);
    ok(savePage(gm, { pageId, locked: false }));
    ok(savePage(ana, { pageId, body: "Ours.", seen: { body: "Old." } }));
    expect(savePage(gm, { pageId, body: "Late.", seen: { body: "Old." } }).code).toBe("stale");
    expect(savePage(ana, { pageId, title: "Ana's mill" }).code).toBe("forbidden");
  });

  it("keeps from players what it said while it was hidden", () => {
    const { gm, ana, world } = table();
    const pageId = world.page("Mill", { body: "The miller did it." });
    ok(savePage(gm, { pageId, body: "A quiet mill." }));
    world.show(pageId);
    ok(savePage(gm, { pageId, body: "A very quiet mill." }));
    const { postId } = world.read(ana, pageId);
    expect([ana, gm].map((user) => ok(readPostEdits(user, { postId })).map(({ body }) => body))).toEqual([
      ["A quiet mill."],
      ["A quiet mill.", "The miller did it."],
    ]);
  });

  it("is a notes page to the API of earlier releases, and the other way round", () => {
    const { campaign, campaignId, ana, world } = table();
    const sceneId = campaign.scene("notes", "Rumours");
    ok(editPost(ana, { postId: world.read(ana, sceneId).postId, revision: 1, body: "Luck: [[1d6]]" }));
    expect(world.read(ana, sceneId)).toMatchObject({
      type: "lore",
      editable: true,
      html: expect.stringContaining('class="roll"'),
    });
    const { pageId } = ok(createPage(ana, { campaignId, title: "Sayings", body: "Look first." }));
    expect(ok(listScenes(ana, { campaignId, kind: "notes" })).scenes.items.map(({ id }) => id)).toContain(
      pageId,
    );
    expect(bodies(ana, pageId)).toEqual(["Look first."]);
  });
});

describe("an area", () => {
  const areas = (campaign) => campaign.page(campaign.gm, "areas").atlas.areas;

  it("is a place, whichever is made, renamed or deleted", () => {
    const { campaign, campaignId, gm, world } = table();
    ok(campaign.deed(gm, "nameArea", { name: "Marsh" }));
    const [{ id: pageId }] = areas(campaign);
    expect(world.read(gm, pageId)).toMatchObject({ title: "Marsh", type: "place", audience: [] });
    ok(savePage(gm, { pageId, title: "Fen" }));
    ok(stockPlace(gm, { pageId, names: "Wooper" }));
    expect(areas(campaign)[0].name).toBe("Fen");
    ok(campaign.deed(gm, "nameArea", { areaId: pageId, name: "Bog" }));
    expect(outlineFor(gm, campaignId)).toEqual(["Bog"]);
    ok(deletePage(gm, { pageId }));
    expect(areas(campaign)).toEqual([]);
    ok(restoreFromBin(gm, { campaignId, itemId: pageId }));
    expect(world.read(gm, pageId).table.common).toMatchObject([{ name: "Wooper" }]);
    ok(savePage(gm, { pageId, body: "Wet." }));
    ok(campaign.deed(gm, "deleteArea", { areaId: pageId }));
    expect(world.read(gm, pageId)).toMatchObject({ body: "Wet.", table: { common: [] } });
  });

  it("from an export that has no pages gets one", async () => {
    const { campaign, campaignId, gm } = table();
    ok(campaign.deed(gm, "nameArea", { name: "Marsh" }));
    const old = forged(await exportFile(gm, campaignId), (tables) =>
      Object.assign(tables, { scenes: [], posts: [], pages: [] }),
    );
    expect(outlineFor(gm, ok(await importFile(gm, old)).campaignId)).toEqual(["Marsh"]);
  });
});

describe("a link", () => {
  const linksIn = (html) =>
    [...html.matchAll(/<a [^>]*?href="\/c\/\w+\/([^"]*)"[^>]*>([^<]*)/g)].map(
      ([, path, words]) => `${words}: ${path}`,
    );

  it("leads to a page, a sheet or a rule, or offers to make the page", () => {
    const { campaign, campaignId, ana, world } = table();
    const [mill, wren] = [
      world.page("Old Mill", { body: "It *creaks*. ||Ghosts||", audience: "all" }),
      campaign.sheet(ana, "trainer", { name: "Wren" }),
    ];
    const pageId = world.page("Town", {
      body: "[[old mill]], [[Wren|she]], [[Loyalty]], [[<b>Inn]]",
      audience: "all",
    });
    expect(linksIn(world.read(ana, pageId).html)).toEqual([
      `old mill: world/${mill}`,
      `she: sheets/${wren}`,
      "Loyalty: rules#voltage.loyalty",
      "&lt;b&gt;Inn: world/new?title=%3Cb%3EInn",
    ]);
    expect(ok(completeLink(ana, { campaignId, q: "mil" })).offers).toEqual([
      { name: "Old Mill", label: "Place", link: "[[Old Mill]]" },
    ]);
    expect(ok(previewLink(ana, { campaignId, target: mill }))).toMatchObject({
      name: "Old Mill",
      text: "It creaks. (spoiler)",
    });
  });

  it("survives renames, even once another page has the old name, and an import", async () => {
    const { campaign, campaignId, gm, ana, world } = table();
    const [mill, wren] = [
      world.page("Mill", { audience: "all" }),
      campaign.sheet(ana, "trainer", { name: "Wren" }),
    ];
    const pageId = world.page("Town", { body: "[[Mill]] and [[Wren]]", audience: "all" });
    for (const title of ["Ruin", "Ashes"]) ok(savePage(gm, { pageId: mill, title }));
    campaign.override(wren, { name: "Lark" });
    const other = world.page("Mill", { body: "[[Mill]] [[Wren]]", audience: "all" });
    expect(linksIn(world.read(ana, pageId).html)).toEqual([`Ashes: world/${mill}`, `Lark: sheets/${wren}`]);
    expect(linksIn(world.read(ana, other).html)).toEqual([
      `Mill: world/${other}`,
      "Wren: world/new?title=Wren",
    ]);
    expect([mill, other].map((each) => world.read(ana, each).appearances.map(({ title }) => title))).toEqual([
      ["Town"],
      [],
    ]);
    const { pages } = ok(readWorld(gm, { campaignId: await copyCampaign(gm, campaignId) }));
    const idOf = (title) => pages.find((page) => page.title === title).id;
    expect(linksIn(world.read(gm, idOf("Town")).html)[0]).toBe(`Ashes: world/${idOf("Ashes")}`);
  });

  it("to a deleted page is text until that is restored, or has left the bin", async () => {
    const { hall, gm, ana, world } = table();
    const mill = world.page("Mill", { audience: "all" });
    const pageId = world.page("Town", { body: "[[Mill]]", audience: "all" });
    ok(stockPlace(gm, { pageId: mill, names: "Rattata" }));
    world.secret(mill, "Rats.");
    ok(deletePage(gm, { pageId: mill }));
    expect(world.read(ana, pageId).html).toBe("<p>Mill</p>\n");
    ok(restorePage(gm, { pageId: mill }));
    expect(linksIn(world.read(ana, pageId).html)).toEqual([`Mill: world/${mill}`]);
    ok(deletePage(gm, { pageId: mill }));
    hall.setClock(hall.now() + (LIMITS.binDays + 1) * DAY);
    await keepHouse();
    expect(restorePage(gm, { pageId: mill }).code).toBe("notFound");
    expect(hall.open(world.read(gm, pageId).campaignId, gm).page(gm, "areas").atlas.areas).toEqual([]);
  });

  it("in a post lists its scene on the page, for that post's readers", () => {
    const { campaign, gm, ana, bo, world } = table();
    const [pageId, sceneId] = [
      world.page("Oak's Lab", { audience: "all" }),
      campaign.scene("scene", "Morning"),
    ];
    const { postId } = ok(
      writePost(gm, { sceneId, body: "Go to [[Oak’s lab]].", audience: "whisper", whisperTo: [ana.id] }),
    );
    expect([ana, bo].map((user) => world.read(user, pageId).appearances)).toEqual([
      [{ kind: "scene", title: "Morning", path: `journal/${sceneId}?post=${postId}` }],
      [],
    ]);
    expect(linksIn(ok(readScene(ana, { sceneId })).posts.items[0].html)).toEqual([
      `Oak’s lab: world/${pageId}`,
    ]);
  });
});

it("an NPC holds secrets, which wait until it is known", () => {
  const { campaignId, gm, ana, world } = table();
  const { sheetId } = ok(createNpc(gm, { campaignId, name: "Brock" }));
  expect(
    ok(revealPassage(gm, { passageId: world.secret(sheetId, "He has nine siblings."), audience: "all" })),
  ).toEqual({ told: [] });
  world.secret(sheetId, "He fears water.");
  expect(readSheetLore(ana, { sheetId }).code).toBe("notFound");
  expect(ok(revealNpc(gm, { sheetId })).told).toEqual(["Ana", "Bo"]);
  expect(ok(readSheetLore(ana, { sheetId })).passages.map(({ body }) => body)).toEqual([
    "He has nine siblings.",
  ]);
});

describe("a map", () => {
  it("shows a pin once it is found, with its page, and the party", async () => {
    const { gm, ana, world } = table();
    const pageId = world.page("Kanto", { type: "map", audience: "all" });
    expect(addPin(gm, { pageId, title: "Cave", x: 1, y: 1 }).refused).toBe("Give this page a picture first.");
    await world.picture(pageId);
    const { pinId, targetId } = ok(addPin(gm, { pageId, title: "Cave", x: 1, y: 1 }));
    expect(world.read(ana, pageId).map).toMatchObject({
      picture: { width: 80, height: 60 },
      pins: [],
      party: null,
    });
    expect(movePin(gm, { pinId, x: 10_001, y: 0 }).refused).toBe("That is off the map.");
    ok(movePin(gm, { pinId, x: 20, y: 30 }));
    ok(findPin(gm, { pinId }));
    ok(placeParty(gm, { pageId, at: { x: 20, y: 30 } }));
    expect(world.read(ana, pageId).map).toMatchObject({
      pins: [{ title: "Cave", x: 20, y: 30 }],
      party: { x: 20, y: 30 },
    });
    expect(world.read(ana, targetId).appearances).toMatchObject([{ title: "Kanto" }]);
    expect(notices(ana)).toContain("You find “Cave” on the map.");
    world.show(targetId, []);
    expect(world.read(ana, pageId).map.pins).toEqual([]);
  });

  it("is checked by its content, its size and the campaign's total, and the old one stays", async () => {
    const { gm, world } = table();
    const [pageId, second] = [world.page("Kanto"), world.page("Johto")];
    await world.picture(pageId);
    const { bytes } = ok(readPagePicture(gm, { pageId }));
    const refusal = async (file, to = pageId) => (await setPagePicture(gm, { pageId: to, file })).refused;
    expect(await refusal(new Blob(["<svg/>"], { type: "image/png" }))).toMatch(/isn't a PNG/);
    expect(await refusal((await picture()).slice(0, 70))).toMatch(/damaged or cut short/);
    expect(await refusal(new Blob([new Uint8Array(9 * 2 ** 20)]))).toMatch(/at most 8 MB/);
    const usual = LIMITS.pagePictureBytes;
    LIMITS.pagePictureBytes = bytes.length + 10;
    const full = await refusal(await picture(), second).finally(() => (LIMITS.pagePictureBytes = usual));
    expect(full).toMatch(/maps and handouts can take/);
    expect(ok(readPagePicture(gm, { pageId })).bytes).toEqual(bytes);
  });
});

describe("table.quests", () => {
  it("pays each who is picked through the ledger, once, and leaves a keepsake", () => {
    const { campaign, campaignId, gm, ana, bo, world } = table();
    const [wren, other] = [campaign.sheet(ana, "trainer", { name: "Wren" }), campaign.sheet(bo, "trainer")];
    const pageId = world.page("Beat Brock", { type: "quest", audience: "all" });
    const reward = { currency: "voltage", amount: 3, keepsake: "Boulder Badge" };
    ok(saveQuest(gm, { pageId, steps: [{ text: "Find the gym" }, { text: "Win", hidden: true }], reward }));
    ok(markStep(gm, { pageId, step: 0, done: true }));
    expect(world.read(ana, pageId).quest).toMatchObject({
      steps: [{ text: "Find the gym", done: true }],
      rewardText: "3 Voltage and Boulder Badge",
    });
    expect(markStep(gm, { pageId, step: 0, text: "Win", done: true }).code).toBe("stale");
    expect(completeQuest(gm, { pageId }).refused).toBe("Pick who gets the reward.");
    ok(completeQuest(gm, { pageId, sheetIds: [wren, wren] }));
    for (const type of ["lore", "quest"]) ok(savePage(gm, { pageId, type }));
    expect(completeQuest(gm, { pageId, sheetIds: [other] }).refused).toMatch(/its reward has been paid/);
    expect(saveQuest(gm, { pageId, reward: { ...reward, amount: 9 } }).rule).toBe("table.quests");
    expect([wren, other].map((id) => campaign.facts().balance("voltage", `sheet:${id}`))).toEqual([8, 5]);
    expect(ok(readLedger(bo, { campaignId })).entries.items[0].reason).toBe("Reward for “Beat Brock”");
    expect(ok(readSheetLore(bo, { sheetId: wren })).keepsakes).toMatchObject([{ name: "Boulder Badge" }]);
    expect(notices(ana)).toContain("Wren gets 3 Voltage and Boulder Badge.");
  });

  it("gives only keepsakes in a game with no ledger", () => {
    const campaign = openHall().campaign("portal");
    const { gm } = campaign;
    const pageId = worldTools(campaign).page("Go home", { type: "quest" });
    expect(saveQuest(gm, { pageId, reward: { currency: "voltage", amount: 1 } }).refused).toBe(
      "Portal has nothing to pay a reward in.",
    );
    const sheetId = campaign.sheet(campaign.join("Ana"), "character");
    ok(removeKeepsake(gm, ok(giveKeepsake(gm, { sheetId, name: "A key" }))));
    ok(saveQuest(gm, { pageId, reward: { keepsake: "A door" } }));
    ok(completeQuest(gm, { pageId, sheetIds: [sheetId] }));
    expect(ok(readSheetLore(gm, { sheetId })).keepsakes).toMatchObject([{ name: "A door" }]);
  });
});

it("search finds pages, secrets, steps, notes, keepsakes and tables, each for those who know of them", () => {
  const { campaign, campaignId, gm, ana, bo, world } = table();
  const pageId = world.page("Cave", { body: "An ónix sleeps.", audience: [ana.id] });
  ok(stockPlace(gm, { pageId: world.page("Tunnel"), names: "Onix" }));
  world.secret(pageId, "The Onix is a fake.");
  ok(
    saveQuest(gm, {
      pageId: world.page("Errand", { type: "quest", audience: "all" }),
      steps: [{ text: "Wake the Onix", hidden: true }],
    }),
  );
  ok(savePrivateNote(bo, { campaignId, subjectId: campaignId, body: "Catch an Onix" }));
  ok(giveKeepsake(gm, { sheetId: campaign.sheet(ana, "trainer", { name: "Wren" }), name: "Onix scale" }));
  const hits = (user) =>
    ok(search(user, { campaignId, q: "onix" })).found.world.map(({ label, title }) => `${label} ${title}`);
  expect(hits(gm)).toEqual(["Place Cave", "Place Tunnel", "Quest Errand", "Secret Cave", "Keepsake Wren"]);
  expect(hits(ana)).toEqual(["Place Cave", "Keepsake Wren"]);
  expect(hits(bo)).toEqual(["Your note My notes", "Keepsake Wren"]);
});
