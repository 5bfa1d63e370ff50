import { describe, expect, it } from "vitest";
import { decline, refuse } from "@/lib/rules/core/refusal";
import { meetingText } from "@/lib/rules/encounters/area";
import { stockByNames, tableOf, viewTable } from "@/lib/rules/encounters/stock";
import { findGame } from "@/lib/rules/registry";
import { memoryCampaign } from "../../support/memory";
import { approvedSheet } from "../../support/table";
import { NOEMIE } from "../voltage/campaign";
import { pokemon } from "../voltage/support";

const game = findGame("voltage");
const RULE = "table.encounters";
const GONE = decline("stale", "That area has been deleted.");
const npc = (name, more) =>
  approvedSheet(name, "pokemon", pokemon(name, { damage: { hp: 3 } }), { ownerId: null, ...more });
const MARSH = { name: "Marsh", common: ["Toad"], uncommon: ["Shade"], rare: ["Hermit"] };

function marsh(area = {}) {
  const hermit = approvedSheet("Hermit", "trainer", { ...NOEMIE, name: "Hermit" }, { ownerId: null });
  const sheets = [
    npc("Toad"),
    npc("Shade", { hidden: true }),
    hermit,
    npc("Pet", { parentId: "Hermit" }),
    npc("Old", { status: "retired" }),
    npc("Wick", { ownerId: "ana" }),
  ];
  const campaign = memoryCampaign(game, { sheets });
  campaign.put("area", "marsh", { ...MARSH, ...area });
  return Object.assign(campaign, {
    area: () => campaign.world.record("area", "marsh"),
    roll(faces, more) {
      campaign.faces.push(...faces);
      return campaign.deed("rollEncounter", { areaId: "marsh", ...more }).effects;
    },
  });
}

describe("table.encounters: an area", () => {
  it("is stocked from the NPCs in play, and loses those that have left it", () => {
    expect(marsh({ rare: ["Old"] }).query("areas")).toEqual({
      atlas: {
        rule: RULE,
        advice: expect.any(String),
        areas: [{ id: "marsh", ...MARSH, rare: [] }],
        dwellers: [["Toad"], ["Shade", "hidden"], ["Hermit"], ["Pet"]].map(([name, note]) => ({
          id: name,
          name,
          picture: 0,
          note,
        })),
      },
      scouting: { trails: [{ id: "marsh", name: "Marsh", draft: true }], latest: null },
    });
  });

  it("goes by its page's name, and into the bin with it", () => {
    const campaign = marsh();
    campaign.pages.marsh = { title: "Fen", binned: false };
    expect(campaign.query("scouting").trails).toEqual([{ id: "marsh", name: "Fen", draft: false }]);
    campaign.pages.marsh.binned = true;
    expect(campaign.query("scouting")).toBeNull();
  });

  it("is made empty, renamed with its lists, and deleted", () => {
    const campaign = marsh();
    expect(campaign.deed("nameArea", { name: " Moor " }).effects).toEqual([
      { type: "record", kind: "area", id: "id1", data: { name: "Moor", common: [], uncommon: [], rare: [] } },
    ]);
    campaign.deed("nameArea", { areaId: "marsh", name: "Fen" });
    expect(campaign.area()).toStrictEqual({ ...MARSH, name: "Fen" });
    expect([campaign.deed("deleteArea", { areaId: "marsh" }).message, campaign.area()]).toEqual([
      "Fen is deleted.",
      undefined,
    ]);
  });

  it("lists a dweller once, and forgets a kind that no rarity lists", () => {
    const wild = ["w1", "w2"].map((id) => ({ id, kind: "Pidgey", least: 2, most: 2 }));
    const campaign = marsh({ common: ["Toad", "w1", "w2"], wild });
    for (const [rarity, dwellerId, lives] of [
      ["common", "Toad", true],
      ["rare", "w1", true],
      ["common", "w1", false],
      ["common", "w2", false],
      ["rare", "Nobody", false],
    ])
      campaign.deed("stockArea", { areaId: "marsh", rarity, dwellerId, lives });
    expect(campaign.area()).toEqual({ ...MARSH, rare: ["Hermit", "w1"], wild: [wild[0]] });
  });

  it("holds fifty of a rarity", () => {
    const stock = (count) => {
      const wild = Array.from({ length: count }, (_, index) => ({ id: `w${index}` }));
      const campaign = marsh({ wild, rare: wild.map(({ id }) => id) });
      const table = tableOf(game.wildlife, "marsh", campaign.world);
      return [
        campaign.attempt("stockArea", { areaId: "marsh", rarity: "rare", dwellerId: "Toad", lives: true }),
        stockByNames(game.wildlife, table, { names: "Toad", rarity: "rare" }, campaign.world),
      ].map(({ refused }) => refused);
    };
    expect([stock(49), stock(50)]).toEqual([
      [undefined, undefined],
      Array(2).fill("An area lists at most 50 of each rarity."),
    ]);
  });

  it.each([
    ["nameArea", { name: " " }, refuse(RULE, "Give the area a name.")],
    ["nameArea", { areaId: "moor", name: "Fen" }, GONE],
    ["deleteArea", { areaId: "moor" }, GONE],
    ["rollEncounter", { areaId: "moor" }, GONE],
    ["stockArea", { areaId: "moor", rarity: "rare", dwellerId: "Toad", lives: true }, GONE],
    [
      "stockArea",
      { areaId: "marsh", rarity: "rare", dwellerId: "Wick", lives: true },
      refuse(RULE, `That one can't live here. ${game.wildlife.advice}`),
    ],
    [
      "rollEncounter",
      { areaId: "marsh" },
      refuse(RULE, "Marsh is still a draft: it lists nothing common or rare."),
    ],
  ])("refuses %s with %j", (deed, input, refusal) =>
    expect(marsh({ common: [], rare: [] }).attempt(deed, input)).toEqual(refusal),
  );
});

describe("table.encounters: stocking by names", () => {
  function stock(input, wildlife = game.wildlife) {
    const campaign = marsh();
    campaign.sheets.push(npc("Pidgey"));
    campaign.pages.moor = { title: "Moor" };
    const effect = stockByNames(wildlife, tableOf(wildlife, "moor", campaign.world), input, campaign.world);
    if (effect.refused) return effect.refused;
    const { lack, ...shelves } = viewTable(wildlife, effect.data, campaign.world);
    return [
      ...Object.values(shelves).map((entries) =>
        entries.map(({ name, note }) => `${name} ${note}`.trim()).join(", "),
      ),
      lack,
    ];
  }

  it("fills each empty rarity in turn and then the common one, and takes a kind before an NPC of its name", () => {
    expect(stock({ names: "toad, Pidgey, Shade, Rattata 2-4, Toad" })).toEqual([
      "Toad, Rattata Level 2 to 4",
      "Pidgey Level 5",
      "Shade hidden",
      null,
    ]);
  });

  it.each([
    [{ least: 3 }, "3"],
    [{ most: 7 }, "7"],
    [{ least: 3, most: 7 }, "3 to 7"],
  ])("uses the form's strength %j where a name has none", (range, levels) => {
    expect(stock({ names: "Pidgey", rarity: "rare", ...range })).toEqual([
      "",
      "",
      `Pidgey Level ${levels}`,
      "Moor is still a draft: it lists nothing common or uncommon.",
    ]);
  });

  it("lists NPCs alone in a game that makes no opponents", () => {
    expect(stock({ names: "Toad, Shade, Pidgey" }, { ...game.wildlife, opponents: undefined })).toEqual([
      "Toad",
      "Shade hidden",
      "Pidgey",
      null,
    ]);
  });

  it("names what it can't take", () => {
    expect(stock({ names: " , " })).toBe("Name who lives here, with commas between the names.");
    expect([stock({ names: "Toad,".repeat(50) })[0], stock({ names: "Toad,".repeat(51) })]).toEqual([
      "Toad",
      "Add at most 50 at a time.",
    ]);
    expect(stock({ names: "Toad, Yeti" })).toContain("There is no species called “Yeti”.");
    expect(stock({ names: "Toad, Yeti" }, { ...game.wildlife, opponents: undefined })).toContain(
      "Nobody is called “Yeti”.",
    );
  });
});

describe("table.encounters: a roll", () => {
  it("meets a fresh, unhurt creature with its model's picture, and tells the scene and the table", () => {
    const campaign = marsh();
    const [text, told] = [
      "Encounter in Marsh: Toad, common (rolled 3), in plain sight (rolled 5).",
      "In Marsh, Toad is in plain sight.",
    ];
    const sighting = {
      area: "Marsh",
      faces: [3, 5],
      rarity: "common",
      signs: "in plain sight",
      dwellerId: "id1",
    };
    expect(campaign.roll([3, 5], { sceneId: "scene" })).toEqual([
      {
        type: "addSheet",
        sheet: approvedSheet("id1", "pokemon", pokemon("Toad"), { ownerId: null }),
        note: "Met in Marsh",
        pictureOf: "Toad",
      },
      { type: "record", kind: "met", id: "creatures", data: ["id1"] },
      { type: "record", kind: "sighting", id: "latest", data: sighting },
      { type: "announce", text, sceneId: null, gmOnly: false, link: { sheet: "id1" } },
      { type: "encounter", sceneId: "scene", text: told, note: text, foes: ["id1"] },
      { type: "spotlight", spotlight: { mood: "sighting", title: "Toad", text: told, sheetIds: ["id1"] } },
    ]);
    expect(campaign.query("scouting").latest).toEqual({ ...sighting, name: "Toad", hidden: false });
    expect(["Marsh", "Moor"].map((area) => game.wildlife.lastMet(area, campaign.world))).toEqual([
      { text, link: { sheet: "id1" } },
      undefined,
    ]);
    expect(campaign.query("areas").atlas.dwellers).toHaveLength(4);
  });

  it("tells only the GMs the name of a hidden one", () => {
    const text = (name) => `Encounter in Marsh: ${name}, uncommon (rolled 4), traces only (rolled 2).`;
    expect(marsh().roll([4, 2]).slice(3)).toEqual([
      { type: "announce", text: text("Shade"), sceneId: null, gmOnly: true, link: { sheet: "id1" } },
      { type: "announce", text: text("something"), sceneId: null },
      {
        type: "spotlight",
        spotlight: {
          mood: "sighting",
          title: "Something is near",
          text: "In Marsh, something has left its traces. It is uncommon here.",
          sheetIds: [],
        },
      },
    ]);
    expect(meetingText({ area: "Fen", rarity: "rare", signs: "close by" }, "Mo")).toBe(
      "In Fen, Mo is close by. It is rare here.",
    );
  });

  it.each(["Hermit", "Pet"])("meets %s itself, who has a team or is in one", (id) => {
    expect(marsh({ rare: [id] }).roll([6, 1])[0]).toMatchObject({
      kind: "sighting",
      data: { dwellerId: id },
    });
  });

  it("makes a hidden creature of a listed kind", () => {
    const wild = [
      { id: "other", kind: "Rattata" },
      { id: "w", kind: "Pidgey", least: 9, most: 9 },
    ];
    expect(marsh({ rare: ["w"], wild }).roll([6, 1])[0]).toMatchObject({
      sheet: { hidden: true, data: { species: "Pidgey", level: 9 } },
      pictureOf: undefined,
    });
  });

  it.each([
    ["retires the oldest", () => {}, "retired", "id2"],
    [
      "only forgets one that was shown",
      (campaign) => campaign.change("id1", { hidden: false }),
      "approved",
      "id2",
    ],
    ["leaves one that is fighting", (campaign) => (campaign.engaged.id1 = "battle"), "approved", "id1"],
    [
      "doesn't count one that was caught",
      (campaign) => campaign.change("id2", { ownerId: "ana" }),
      "approved",
      "id1",
    ],
    [
      "doesn't count one that joined a team",
      (campaign) => campaign.change("id2", { parentId: "Hermit" }),
      "approved",
      "id1",
    ],
    [
      "doesn't count one that has left play",
      (campaign) => campaign.change("id2", { status: "dead" }),
      "approved",
      "id1",
    ],
  ])("for a thirteenth creature %s", (_what, change, status, oldest) => {
    const campaign = marsh();
    for (let count = 0; count < 12; count++) campaign.roll([4, 1]);
    change(campaign);
    campaign.roll([4, 1]);
    expect([campaign.world.sheet("id1").status, campaign.world.record("met", "creatures")[0]]).toEqual([
      status,
      oldest,
    ]);
  });
});
