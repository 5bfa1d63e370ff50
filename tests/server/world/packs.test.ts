import { createHash } from "node:crypto";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { GAMES } from "@/lib/rules/registry";
import { STARTER_CATALOGUE } from "@/lib/rules/spheres/catalogue";
import { db } from "@/lib/server/core/hall";
import { saveFight, startPreparedFight } from "@/lib/server/verbs/world/fights";
import { loadPack } from "@/lib/server/verbs/world/load-pack";
import { findPin } from "@/lib/server/verbs/world/maps";
import { downloadWorld } from "@/lib/server/verbs/world/markdown";
import { createNpc, createOpponents } from "@/lib/server/verbs/world/npcs";
import { savePage } from "@/lib/server/verbs/world/pages";
import { savePrivateNote } from "@/lib/server/verbs/world/private-notes";
import { saveQuest } from "@/lib/server/verbs/world/quests";
import { readWorld } from "@/lib/server/verbs/world/read";
import { readPackable, savePack } from "@/lib/server/verbs/world/save-pack";
import { stockPlace } from "@/lib/server/verbs/world/tables";
import { colourIn } from "../../support/pictures";
import { ok, openHall } from "../../support/server";
import { copyCampaign, exportFile, forged, importFile } from "../../support/transfer";
import { fighterFor, KINDS, stockedCampaign, worldTools } from "../../support/world";

/** A map with a route, a quest, a secret, a table and a fight. */
async function prepared(game) {
  const hall = openHall();
  const campaign = stockedCampaign(hall, game);
  const { id: campaignId, gm } = campaign;
  const [world, ana] = [worldTools(campaign), campaign.join("Ana")];
  const map = world.page("Region", { type: "map", body: "Take [[Road]].", audience: "all" });
  const route = world.page("Road", { parentId: map });
  const quest = world.page("Errand", { type: "quest" });
  ok(savePage(gm, { pageId: route, title: "Route 1" }));
  await world.picture(map, "blue");
  ok(findPin(gm, { pinId: world.pin(map, route) }));
  world.secret(route, "A trap.");
  ok(saveQuest(gm, { pageId: quest, steps: [{ text: "Go", done: true }], reward: { keepsake: "A badge" } }));
  ok(stockPlace(gm, { pageId: route, names: KINDS[game].join() }));
  const { team } = ok(
    createNpc(gm, { campaignId, name: "Leader", team: game === "portal" ? "" : KINDS[game][0] }),
  );
  const setup = world.setup(
    game === "portal" ? ok(createOpponents(gm, { campaignId, kinds: "Beast" })).sheetIds : team,
  );
  setup.sides[0].entries.push({ ...setup.sides[1].entries[0], sheetId: fighterFor(campaign, game, ana) });
  ok(saveFight(gm, { campaignId, on: route, setup }));
  ok(savePrivateNote(gm, { campaignId, subjectId: route, body: "Mine alone." }));
  const pack = JSON.parse(JSON.stringify(ok(savePack(gm, { campaignId, pageIds: [map, route, quest] }))));
  return { hall, campaign, campaignId, gm, ana, world, pack, route };
}

const pagesOf = (gm, campaignId) => {
  const { read } = worldTools({ id: campaignId, gm });
  return Object.fromEntries(
    ok(readWorld(gm, { campaignId })).pages.map(({ id, title }) => [title, read(gm, id)]),
  );
};

describe.each(GAMES)("in $name", ({ id: game }) => {
  it("a pack brings pages, a map, a table, a fight and its NPCs to another campaign, hidden and ready to play", async () => {
    const { hall, gm, pack } = await prepared(game);
    expect(JSON.stringify(pack)).not.toMatch(/Mine alone/);
    const other = hall.campaign(game, { gm });
    const loaded = ok(await loadPack(gm, { campaignId: other.id, pack: new Blob([JSON.stringify(pack)]) }));
    expect(loaded.sheetIds.map((id) => other.facts().sheet(id).hidden)).toEqual(
      game === "portal" ? [true] : [true, true],
    );
    const { Region, "Route 1": route, Errand } = pagesOf(gm, other.id);
    expect(Region).toMatchObject({
      audience: [],
      body: "Take [[Route 1]].",
      map: { pins: [{ pageId: route.id, found: false }] },
    });
    expect(route).toMatchObject({
      parentId: Region.id,
      passages: [{ body: "A trap.", audience: [] }],
      table: { lack: null },
    });
    expect(Errand.quest).toMatchObject({ steps: [{ text: "Go", done: false }], rewardText: "A badge" });
    ok(other.deed(gm, "rollEncounter", { areaId: route.id }));
    fighterFor(other, game, other.join("Bo"));
    expect(
      other.look(gm, ok(startPreparedFight(gm, { fightId: route.fights[0].id })).procedureId).view.tokens,
    ).toHaveLength(2);
  });

  it("the export holds the whole world", async () => {
    const { gm, campaignId } = await prepared(game);
    const withoutIds = (pages) => JSON.stringify(pages).replace(/\b[0-9a-z]{16}\b/g, "id");
    const copy = pagesOf(gm, await copyCampaign(gm, campaignId));
    expect(withoutIds(copy)).toBe(withoutIds(pagesOf(gm, campaignId)));
    ok(startPreparedFight(gm, { fightId: copy["Route 1"].fights[0].id }));
  });
});

describe("a pack", () => {
  it("that is damaged, or of another game, is refused whole", async () => {
    const { hall, gm, pack, campaignId } = await prepared("voltage");
    const [other, league] = [hall.campaign("voltage", { gm }), hall.campaign("spheres", { gm })];
    const rows = () =>
      ["scenes", "sheets", "records", "passages"].map((name) =>
        db().$client.prepare(`select count(*) from ${name}`).pluck().get(),
      );
    const before = rows();
    const edited = (change) => {
      const contents = structuredClone(pack.contents);
      change(contents);
      return {
        ...pack,
        contents,
        sha256: createHash("sha256").update(JSON.stringify(contents)).digest("hex"),
      };
    };
    const text = JSON.stringify(pack);
    for (const [given, why, to = other] of [
      [pack, /is for Voltage, and this campaign plays Spheres/, league],
      [new Blob([text.slice(0, -40)]), /cut short/],
      [new Blob([text.replace("A trap", "A tarp")]), /checksum/],
      [new Blob(["Dear diary"]), /isn't a Tamerhall pack/],
      [new Blob([await exportFile(gm, campaignId)]), /isn't a Tamerhall pack/],
      [{ ...pack, version: 2 }, /newer Tamerhall/],
      [edited(({ pages }) => (pages[0].picture = btoa("no picture"))), /a picture in it can't be read/],
      [edited(({ pages }) => (pages[0].parent = pages[1].id)), /inside itself/],
      [edited(({ pages }) => (pages[1].table.wild[2].kind = "Sylveon")), /no species called “Sylveon”/],
      [edited(({ pages }) => (pages[1].fights[0].layout = 7)), /a fight at “Route 1” can't be read/],
      [edited(({ npcs }) => (npcs[1].data.level = "high")), /an NPC can't be read/],
    ]) {
      expect((await loadPack(gm, { campaignId: to.id, pack: given })).refused).toMatch(why);
      expect(rows()).toEqual(before);
    }
  });

  it("loads as an editor has saved it, and once for one request", async () => {
    const { hall, gm, pack } = await prepared("voltage");
    const { id: campaignId } = hall.campaign("voltage", { gm });
    const pretty = `\ufeff${JSON.stringify(pack, null, 2).replaceAll("\n", "\r\n")}`;
    for (const encoding of ["utf8", "utf16le"])
      ok(await loadPack(gm, { campaignId, pack: new Blob([Buffer.from(pretty, encoding)]), key: "one" }));
    expect(ok(readWorld(gm, { campaignId })).pages).toHaveLength(3);
  });

  it("carries Spheres abilities and Voltage species, and the campaign keeps its own", async () => {
    const hall = openHall();
    const gm = hall.user("Host");
    const carried = async (game, add) => {
      const [from, to] = [hall.campaign(game, { gm }), hall.campaign(game, { gm })];
      ok(add(from));
      const cargoIds = ok(readPackable(gm, { campaignId: from.id }))
        .cargo.items.map(({ id }) => id)
        .slice(-2);
      const { added, kept } = ok(
        await loadPack(gm, { campaignId: to.id, pack: ok(savePack(gm, { campaignId: from.id, cargoIds })) }),
      );
      return [added, kept, ok(readPackable(gm, { campaignId: to.id })).cargo.items.at(-1).name];
    };
    expect(
      await carried("spheres", (from) =>
        from.deed(gm, "saveAbility", { ...STARTER_CATALOGUE[1], id: "", name: "Quake" }),
      ),
    ).toEqual([1, ["Regeneration"], "Quake"]);
    expect(await carried("voltage", (from) => from.deed(gm, "addSpecies", { name: "Emberling" }))).toEqual([
      1,
      [],
      "Emberling",
    ]);
  });
});

it("refuses an export whose world can't be read", async () => {
  const { gm, campaignId } = await prepared("voltage");
  const file = await exportFile(gm, campaignId);
  for (const change of [
    ({ pages }) => (pages[0].shownTo = 3),
    ({ fights }) => (fights[0].setup = {}),
    ({ passages }) => (passages[0].audience = "some"),
  ])
    expect((await importFile(gm, forged(file, change))).refused).toMatch(/damaged.* can't be read/);
});

it("downloads the world as Markdown files whose links all lead somewhere", async () => {
  const { gm, ana, campaignId, world } = await prepared("voltage");
  for (const title of ["Index", "../CON", "Route 1", "月見山"])
    world.page(title, { body: "[[Leader]] [[Nowhere]]" });
  const filesFor = (user) => unzipSync(ok(downloadWorld(user, { campaignId })).bytes);
  const files = filesFor(gm);
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(["index.md", "index_2.md", "page-con.md", "route-1_2.md", "月見山.md"]),
  );
  const texts = Object.entries(files).flatMap(([name, bytes]) =>
    name.endsWith(".md") ? strFromU8(bytes) : [],
  );
  for (const [, target] of texts.join().matchAll(/\]\(([^)]*)\)/g)) expect(files).toHaveProperty([target]);
  expect(strFromU8(files["region.md"])).toContain("Take [Route 1](route-1.md).");
  expect(strFromU8(files["route-1.md"])).toMatch(/- Rare: Pikachu \(Level 5\)[^]*## Secret\n\nA trap\./);
  expect(await colourIn(files["pictures/region.webp"])).toBe("blue");
  expect(strFromU8(filesFor(ana)["route-1.md"])).toBe("# Route 1\n\n*Place* in [Region](region.md)\n");
});
