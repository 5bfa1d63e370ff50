import { describe, expect, it } from "vitest";
import { MOST_ABOUT } from "@/lib/rules/encounters/meet";
import { GAMES } from "@/lib/rules/registry";
import { readOverview } from "@/lib/server/verbs/campaigns/overview";
import { readScene } from "@/lib/server/verbs/journal/read";
import { createSheet } from "@/lib/server/verbs/sheets/create";
import { setSheetRetired } from "@/lib/server/verbs/sheets/manage";
import { readSheet } from "@/lib/server/verbs/sheets/read";
import { approveTogether } from "@/lib/server/verbs/sheets/review";
import { saveSheet } from "@/lib/server/verbs/sheets/save";
import { saveFight, startPreparedFight } from "@/lib/server/verbs/world/fights";
import { fitFight } from "@/lib/server/verbs/world/fit";
import { addToTeam, createNpc, createOpponents } from "@/lib/server/verbs/world/npcs";
import { readPreparation, readSheetLore } from "@/lib/server/verbs/world/read";
import { revealNpc } from "@/lib/server/verbs/world/reveal";
import { moveDweller, stockPlace } from "@/lib/server/verbs/world/tables";
import { ok, openHall } from "../../support/server";
import { fighterFor, KINDS, stockedCampaign, worldTools } from "../../support/world";

function table(game, options) {
  const campaign = stockedCampaign(openHall(), game, { options });
  const sheet = (id) => campaign.facts().sheet(id);
  return {
    campaign,
    campaignId: campaign.id,
    gm: campaign.gm,
    ana: campaign.join("Ana"),
    world: worldTools(campaign),
    sheet,
  };
}

describe.each(GAMES)("in $name", ({ id: game, opponents }) => {
  const kinds = KINDS[game];

  it("table.npcs: a name alone makes a hidden NPC that is in play, which the GM changes without a reason", () => {
    const { campaignId, gm, sheet } = table(game);
    const { sheetId } = ok(createNpc(gm, { campaignId, name: " Old  Marta " }));
    expect(sheet(sheetId)).toMatchObject({
      ownerId: null,
      status: "approved",
      hidden: true,
      data: { name: "Old Marta" },
    });
    const [foe] = ok(createOpponents(gm, { campaignId, kinds: kinds[0] })).sheetIds;
    const data = opponents.scaled(sheet(foe), 1.5, ok(readSheet(gm, { sheetId: foe })).context.options);
    expect(ok(saveSheet(gm, { sheetId: foe, revision: 1, data })).revision).toBe(2);
  });

  it("table.encounters: three names stock a place, and each meeting is a new creature of a strength in the range", () => {
    const { campaign, gm, world } = table(game);
    const pageId = world.page("Route 1");
    const { usual } = opponents.strengths(campaign.facts().options);
    ok(
      stockPlace(gm, {
        pageId,
        names: kinds.join(", ").toLowerCase().replace(kinds[2].toLowerCase(), kinds[2]),
        least: usual,
        most: usual + 1,
      }),
    );
    const { common, uncommon, rare, lack } = world.read(gm, pageId).table;
    expect([...[common, uncommon, rare].map(([entry]) => entry.name), lack]).toEqual([...kinds, null]);
    for (let roll = 0; roll < 10; roll++) ok(campaign.deed(gm, "rollEncounter", { areaId: pageId }));
    const met = campaign.facts().sheets();
    expect(met).toHaveLength(10);
    expect(kinds).toEqual(expect.arrayContaining(met.map(({ data }) => data.name)));
    expect(new Set(met.map(opponents.strengthOf)).size).toBe(2);
    expect(world.read(gm, pageId).table.lastMet.text).toContain(met.at(-1).data.name);
  });

  it("table.prepared: a saved fight starts against the party as it is on the day, in a scene", () => {
    const { campaign, campaignId, gm, ana, world } = table(game);
    const [pageId, sceneId] = [
      world.page("Gym", { audience: "all" }),
      campaign.scene("scene", "The challenge"),
    ];
    const { sheetIds } = ok(createOpponents(gm, { campaignId, kinds: kinds[0] }));
    const { fightId } = ok(saveFight(gm, { campaignId, on: pageId, setup: world.setup(sheetIds) }));
    expect(world.read(gm, pageId).fights).toMatchObject([
      { title: "The gym", line: `The party against ${kinds[0]}` },
    ]);
    expect(world.read(ana, pageId).fights).toEqual([]);
    expect(startPreparedFight(gm, { fightId }).refused).toMatch(/^Nobody in the party can fight/);
    const own = fighterFor(campaign, game, ana);
    const { procedureId } = ok(startPreparedFight(gm, { fightId, sceneId }));
    expect(
      campaign
        .look(gm, procedureId)
        .view.tokens.map(({ sheetId }) => sheetId)
        .toSorted(),
    ).toEqual([own, ...sheetIds].toSorted());
    expect(ok(readScene(ana, { sceneId })).posts.items[0].procedure.id).toBe(procedureId);
    const battle = { kind: "battle", title: "The gym", path: `p/${procedureId}` };
    expect(
      [world.read(ana, pageId), ok(readSheetLore(ana, { sheetId: own }))].map(
        ({ appearances }) => appearances,
      ),
    ).toEqual([[battle], [battle]]);
  });

  it("table.prepared: an easy fight is won more often than a hard one, and only the NPCs change", async () => {
    const { campaign, campaignId, gm, ana, world, sheet } = table(game);
    const party = [ana, campaign.join("Bo")].map((player) => fighterFor(campaign, game, player));
    // A random build may be one that the computer can't play, or have no Techniques translated.
    const [model] = ok(createOpponents(gm, { campaignId, kinds: kinds[1] })).sheetIds;
    if (game !== "aspects") for (const own of party) campaign.override(own, sheet(model).data);
    const before = party.map(sheet);
    const { sheetIds } = ok(createOpponents(gm, { campaignId, kinds: [kinds[0], kinds[0]].join() }));
    const fit = async (difficulty) =>
      ok(await fitFight(gm, { campaignId, setup: world.setup(sheetIds), difficulty }));
    const [easy, hard] = [await fit("easy"), await fit("hard")];
    expect(easy.chance).toBeGreaterThan(0.6);
    expect(hard.chance).toBeLessThan(0.5);
    expect(hard.changes).toMatchObject(
      sheetIds.map((sheetId) => ({ sheetId, to: opponents.strengthOf(sheet(sheetId)) })),
    );
    expect(party.map(sheet)).toEqual(before);
  });
});

describe("a Voltage Trainer's team", () => {
  it("is made with the NPC, whole or not at all, and only its first starts on the board", () => {
    const { campaign, campaignId, gm, sheet } = table("voltage");
    expect(createNpc(gm, { campaignId, name: "Brock", team: "Geodude, Onyx" }).refused).toMatch(
      /no species called “Onyx”/,
    );
    expect(campaign.facts().sheets()).toEqual([]);
    const { sheetId, team } = ok(
      createNpc(gm, { campaignId, name: "Brock", team: "Geodude, Onix 14", strength: 12 }),
    );
    expect(team.map((id) => sheet(id).data.level)).toEqual([12, 14]);
    expect(addToTeam(gm, { sheetId: team[0], kinds: "Zubat" }).refused).toBe(
      "A Pokémon can only be in the team of a Trainer.",
    );
    expect(ok(readPreparation(gm, { campaignId })).teams).toEqual([
      {
        id: sheetId,
        name: "Brock",
        npc: true,
        members: [{ sheetId: team[0] }, { sheetId: team[1], reserve: { arena: "reserve" } }],
      },
    ]);
  });

  it("gives no reserve away by listing its battle", () => {
    const { campaign, campaignId, gm, ana, world } = table("voltage");
    fighterFor(campaign, "voltage", ana);
    const { sheetId, team } = ok(createNpc(gm, { campaignId, name: "Brock", team: "Geodude, Onix" }));
    ok(revealNpc(gm, { sheetId, team: true }));
    const setup = world.setup(team);
    setup.sides[1].entries[1].placement = { arena: "reserve" };
    ok(startPreparedFight(gm, ok(saveFight(gm, { campaignId, on: world.page("Gym"), setup }))));
    expect(team.map((id) => ok(readSheetLore(ana, { sheetId: id })).appearances.length)).toEqual([1, 0]);
  });

  it("in a saved fight is missed by name if it has left play, and the fainted stay out of the party", () => {
    const { campaign, campaignId, gm, ana, world, sheet } = table("voltage");
    const own = fighterFor(campaign, "voltage", ana);
    const { team } = ok(createNpc(gm, { campaignId, name: "Brock", team: "Onix" }));
    const saved = ok(
      saveFight(gm, { campaignId, on: campaign.scene("scene", "Gym"), setup: world.setup(team) }),
    );
    campaign.override(own, { damage: sheet(own).data.stats });
    expect(startPreparedFight(gm, saved).refused).toMatch(/^Nobody in the party/);
    ok(setSheetRetired(gm, { sheetId: team[0], retired: true }));
    expect(startPreparedFight(gm, saved).refused).toBe("Onix is no longer in play. Edit the fight first.");
  });
});

describe("an encounter table", () => {
  it("gives a listed NPC's double with no old damage, and lets old meetings go", () => {
    const { campaign, gm, world, sheet } = table("voltage");
    const lurker = campaign.sheet(null, "pokemon", { name: "Lurker" });
    campaign.override(lurker, { damage: { ...sheet(lurker).data.damage, hp: 2 } });
    const pageId = world.page("Marsh");
    ok(stockPlace(gm, { pageId, names: "lurker, Lurker, LURKER" }));
    for (let roll = 0; roll < MOST_ABOUT + 2; roll++)
      ok(campaign.deed(gm, "rollEncounter", { areaId: pageId }));
    const [, ...met] = campaign.facts().sheets();
    expect(new Set(met.map(({ data }) => `${data.name} ${data.damage.hp}`))).toEqual(new Set(["Lurker 0"]));
    expect(met.map(({ status }) => status).lastIndexOf("retired")).toBe(1);
    expect(sheet(lurker)).toMatchObject({ status: "approved", data: { damage: { hp: 2 } } });
  });

  it("refuses a list whole for one bad name, and moves an entry between rarities", () => {
    const { gm, world } = table("voltage");
    const pageId = world.page("Route 1");
    expect(stockPlace(gm, { pageId, names: "Pidgey, Sylveon" }).refused).toMatch(
      /“Sylveon”. Later generations come with a house rule/,
    );
    expect(stockPlace(gm, { pageId: world.page("Myth", { type: "lore" }), names: "Mew" }).refused).toBe(
      "Only a place has an encounter table.",
    );
    ok(stockPlace(gm, { pageId, names: "Pidgey 2-4" }));
    ok(
      moveDweller(gm, {
        pageId,
        entryId: world.read(gm, pageId).table.common[0].id,
        from: "common",
        to: "rare",
      }),
    );
    expect(world.read(gm, pageId).table).toMatchObject({
      common: [],
      rare: [{ name: "Pidgey", note: "Level 2 to 4" }],
    });
  });
});

it("starts a wild Pokémon that is built by hand Neutral", () => {
  const { campaignId, gm, sheet } = table("voltage");
  expect(
    sheet(ok(createSheet(gm, { campaignId, kind: "pokemon", ownerId: null })).sheetId).data.loyalty,
  ).toBe("Neutral");
});

it("approves a character and its monsters together, or none of them", () => {
  const { campaign, campaignId, gm, ana, sheet } = table("voltage");
  const ids = [campaign.submit(ana, "trainer"), campaign.submit(ana, "pokemon", { name: "Pip", level: 9 })];
  const { approvals } = ok(readOverview(gm, { campaignId }));
  const sheets = approvals.map(({ tile, revision }) => ({ sheetId: tile.id, revision })).toReversed();
  expect(approvals[1].card.sheet.data.moves).toHaveLength(2);
  expect(approveTogether(gm, { sheets }).refused).toMatch(/^Pip: A starter is Level 5/);
  expect(ids.map((id) => sheet(id).status)).toEqual(["submitted", "submitted"]);
  ok(approveTogether(gm, { sheets, reason: "A gift" }));
  expect(ids.map((id) => sheet(id).status)).toEqual(["approved", "approved"]);
});

it("renames a species on its sheets, in its kin and in encounter tables", () => {
  const { campaign, campaignId, gm, sheet } = table("voltage");
  const own = () => campaign.page(gm, "species").own;
  for (const name of ["Embrling", "Blaze"]) ok(campaign.deed(gm, "addSpecies", { name, from: "litwick" }));
  const blaze = () => own().find(({ name }) => name === "Blaze");
  ok(campaign.deed(gm, "saveSpecies", { ...blaze(), evolvesFrom: "Embrling" }));
  const [wild] = ok(createOpponents(gm, { campaignId, kinds: "Embrling 7" })).sheetIds;
  ok(campaign.deed(gm, "nameArea", { name: "Crater" }));
  const area = () => campaign.page(gm, "areas").atlas.areas[0];
  ok(stockPlace(gm, { pageId: area().id, names: "Embrling, Pidgey" }));
  expect(campaign.deed(gm, "renameSpecies", { name: "Embrling", to: "blaze" }).refused).toMatch(/already/);
  ok(campaign.deed(gm, "renameSpecies", { name: "Embrling", to: "emberling" }));
  ok(campaign.deed(gm, "renameSpecies", { name: "emberling", to: "Emberling" }));
  expect(
    own()
      .map(({ name }) => name)
      .toSorted(),
  ).toEqual(["Blaze", "Emberling"]);
  expect(sheet(wild).data).toMatchObject({ name: "Emberling", species: "Emberling" });
  expect([blaze().evolvesFrom, ...area().wild.map(({ kind }) => kind)]).toEqual([
    "Emberling",
    "Emberling",
    "Pidgey",
  ]);
});

it("fault: the GM adds a species, and a player builds, catches and evolves it", () => {
  const { campaign, campaignId, gm, ana, sheet } = table("voltage");
  const species = (name) => campaign.page(gm, "species").own.find((each) => each.name === name);
  ok(campaign.deed(gm, "addSpecies", { name: "Emberling", from: "litwick" }));
  ok(campaign.deed(gm, "addSpecies", { name: "炎竜" }));
  expect(campaign.deed(gm, "addSpecies", { name: "PIKACHU" }).refused).toMatch(/already/);
  expect(campaign.deed(gm, "saveSpecies", { ...species("炎竜"), types: ["Fairy"] }).rule).toBe("voltage.dex");
  ok(
    campaign.deed(gm, "saveSpecies", {
      ...species("炎竜"),
      types: ["Fire", "Dragon"],
      evolvesFrom: "emberling",
    }),
  );
  expect([species("Emberling").types, species("炎竜").evolvesFrom]).toEqual([["Ghost", "Fire"], "Emberling"]);
  const built = fighterFor(campaign, "voltage", ana, { species: "Emberling" });
  const [wild] = ok(createOpponents(gm, { campaignId, kinds: "Emberling 7" })).sheetIds;
  ok(
    campaign.deed(gm, "capture", {
      sheetId: wild,
      trainerId: sheet(built).parentId,
      level: 7,
      loyalty: "Neutral",
      name: "",
      keepWild: false,
    }),
  );
  const { data } = sheet(wild);
  ok(
    campaign.deed(gm, "level", {
      ...data,
      sheetId: wild,
      from: data,
      species: "炎竜",
      level: 8,
      points: data.damage,
    }),
  );
  expect(sheet(wild)).toMatchObject({ ownerId: ana.id, data: { species: "炎竜" } });
  expect(campaign.deed(gm, "deleteSpecies", { name: "炎竜" }).refused).toMatch(/^Emberling is one/);
});
