import { describe, expect, it } from "vitest";
import { aspects } from "@/lib/rules/aspects";
import { entryLack } from "@/lib/rules/aspects/agreement";
import { GM_WRITES } from "@/lib/rules/aspects/options";
import { diceFrom } from "@/lib/rules/core/dice";
import { refuse } from "@/lib/rules/core/refusal";
import { ANA, BEN, GM, memoryCampaign, SAM } from "../../support/memory";
import { campaign, entry, keeper, mon, NEWT, species } from "./support";

const GM_ALONE = { options: { worldBuilding: "gm" } };
const write = (speciesId, list, word, has = true) => ["writeSpecies", { speciesId, list, word, has }];
const agree = (speciesId, edition = 0) => ["agreeSpecies", { speciesId, edition }];
const NO_SUCH = "That species isn't in the bestiary.";
const BLOB_LACKS = "Blob is still a draft: it needs an aspect and 5 more traits.";

describe("aspects.aspects: the bestiary", () => {
  it("takes a player's proposal as an empty draft", () => {
    expect(campaign().deed("proposeSpecies", { name: " Yeti " }, ANA).effects).toEqual([
      {
        type: "record",
        kind: "species",
        id: "id1",
        data: species({ name: "Yeti", aspects: [], traits: [] }, null),
      },
    ]);
  });

  it("counts each edit, drops the ayes, and plays on with the agreed words", () => {
    const table = campaign();
    table.put("species", "newt", species(entry("Newt"), undefined, { ayes: ["ben"] }));
    table.deed(...write("newt", "aspects", "Leap"), ANA);
    table.deed(...write("newt", "aspects", "DAMP", false), ANA);
    table.deed("renameSpecies", { speciesId: "newt", name: "NEWT" }, ANA);
    expect(table.species("newt")).toEqual(
      species(entry("NEWT", { aspects: ["Leap"] }), entry("Newt"), { edition: 3 }),
    );
    expect(table.data("pip").species).toEqual(NEWT);
    table.deed("revertSpecies", { speciesId: "newt" });
    expect(table.species("newt")).toEqual(species(entry("Newt"), undefined, { edition: 4 }));
  });

  it("agrees a species once more than half of the players do, each counted once", () => {
    const table = campaign();
    table.put("species", "moth", species(entry("Moth"), null, { ayes: ["gone"] }));
    for (const again of [1, 2])
      expect([table.deed(...agree("moth"), ANA).message, table.species("moth").ayes], `${again}`).toEqual([
        "",
        ["ana"],
      ]);
    expect(table.deed(...agree("moth"), BEN)).toEqual({
      message: "Moth is agreed.",
      effects: [
        { type: "record", kind: "species", id: "moth", data: species(entry("Moth")) },
        { type: "announce", text: "Moth joins the bestiary.", link: { page: "bestiary" } },
      ],
    });
    expect(table.deed(...agree("moth"), ANA)).toEqual({ effects: [], message: "Moth is already agreed." });
  });

  it("brings the mons in play into line when the GM agrees a change for the table", () => {
    const table = campaign();
    table.change("wild", { status: "retired" });
    table.sheets.push(mon("oneOff", { species: null }));
    table.deed(...write("newt", "aspects", "Leap"));
    expect(table.deed(...agree("newt", 1)).effects.slice(1)).toMatchObject([
      {
        id: "pip",
        note: "The table changed Newt",
        change: { data: { name: "Pip", species: { aspects: ["Damp", "Leap"] } } },
      },
      { text: "The bestiary's page on Newt has changed." },
    ]);
  });

  it("gives a mon that comes into play its species as it stands", () => {
    const follow = (sheet) =>
      aspects.onSheet(null, sheet, campaign().world).map(({ change }) => change.data.species);
    expect(follow(mon("a", { species: { ...NEWT, name: "Old" } }))).toEqual([NEWT]);
    for (const sheet of [
      mon("a"),
      mon("a", { species: null }),
      mon("a", { species: { id: "moth" } }),
      keeper("Bo", "ana"),
    ])
      expect(follow(sheet)).toEqual([]);
  });

  it("deletes a species once none of it is in play", () => {
    const table = campaign();
    table.sheets.push(
      mon("old", { species: { id: "drake" } }, { status: "retired" }),
      mon("oneOff", { species: null }),
    );
    expect([table.deed("deleteSpecies", { speciesId: "drake" }).message, table.species("drake")]).toEqual([
      "Drake is deleted.",
      undefined,
    ]);
  });

  it("holds twelve aspects", () => {
    const table = campaign();
    for (const word of "abcdefghijk") table.deed(...write("newt", "aspects", word));
    expect(table.attempt(...write("newt", "aspects", "l"))).toEqual(
      refuse("aspects.aspects", "There are already 12 aspects. Take one away first."),
    );
  });

  it.each([
    [["proposeSpecies", { name: " " }], "Give the species a name."],
    [["proposeSpecies", { name: "moth" }], "The bestiary already has moth."],
    [["renameSpecies", { speciesId: "newt", name: "Drake" }], "The bestiary already has Drake."],
    [["renameSpecies", { speciesId: "yeti", name: "Y" }], NO_SUCH],
    [write("yeti", "traits", "Shy"), NO_SUCH],
    [agree("yeti"), NO_SUCH],
    [["revertSpecies", { speciesId: "yeti" }], NO_SUCH],
    [["deleteSpecies", { speciesId: "yeti" }], NO_SUCH],
    [write("newt", "aspects", " "), "Write a word first."],
    [write("newt", "aspects", "damp"), "“damp” is already there."],
    [
      write("newt", "traits", "Odd"),
      "There are already 6 traits. Take one away first.",
      "aspects.personality",
    ],
    [agree("blob"), BLOB_LACKS, "aspects.personality"],
    [agree("moth", 1), "Moth has just changed. Read it again first."],
    [["revertSpecies", { speciesId: "moth" }], "The table has yet to agree on Moth."],
    [["revertSpecies", { speciesId: "blob" }], BLOB_LACKS, "aspects.personality"],
    [["deleteSpecies", { speciesId: "newt" }], "Newt stays in the bestiary while Pip is in play."],
  ])("refuses %j", (deed, sentence, rule = "aspects.aspects") =>
    expect(campaign().attempt(...deed)).toEqual(refuse(rule, sentence)),
  );

  it("says what one thing keeps a species a draft", () => {
    expect([{ aspects: [] }, { traits: [..."abcde"] }].map((more) => entryLack(entry("Yeti", more)))).toEqual(
      ["Yeti is still a draft: it needs an aspect.", "Yeti is still a draft: it needs 1 more trait."],
    );
  });

  it("lists the newest species first, and gives pictures their agreed names", () => {
    const table = campaign();
    table.pictured.moth = 7;
    table.deed("renameSpecies", { speciesId: "newt", name: "Eft" });
    expect(table.query("bestiary").species.map(({ id, picture }) => [id, picture])).toEqual([
      ["blob", 0],
      ["moth", 7],
      ["drake", 0],
      ["newt", 0],
    ]);
    expect(aspects.species(table.world)).toMatchObject([
      { species: "Newt", words: ["Damp"], recordId: "newt" },
      {},
      { species: "Moth" },
      {},
    ]);
    expect(
      [
        ["moth", ANA],
        ["moth", SAM],
        ["yeti", GM],
      ].map((asked) => aspects.mayPicture(...asked, table.world)),
    ).toEqual([true, false, false]);
  });
});

describe("aspects.authorship", () => {
  it.each([
    ["proposeSpecies", { name: "Yeti" }],
    write("newt", "aspects", "Leap"),
    agree("moth"),
    ["writeOwnAspect", { sheetId: "pip", word: "Leap", has: true }],
  ])("keeps %s to the GM under the house rule", (deed, input) =>
    expect(campaign(GM_ALONE).attempt(deed, input, ANA)).toBe(GM_WRITES),
  );

  it("agrees what the GM alone writes as soon as it is whole", () => {
    const table = campaign(GM_ALONE);
    table.deed(...write("moth", "traits", "Kind", false));
    expect(table.species("moth").agreed).toBeNull();
    table.deed(...write("moth", "traits", "Odd"));
    expect(table.species("moth").agreed.traits).toContain("Odd");
    expect([GM, ANA].map((person) => table.query("bestiary", person).writes)).toEqual([true, false]);
  });
});

describe("aspects.area: the starter set", () => {
  it("is twelve agreed species in three areas that can be rolled on, and is added once", () => {
    const table = memoryCampaign(aspects);
    table.put("species", "ours", species(entry("sockfox")));
    expect(table.deed("addStarterSet")).toMatchObject({ message: "", effects: { length: 11 + 3 } });
    const { areas } = table.query("areas");
    expect(areas.map(({ common, uncommon, rare }) => [common.length, uncommon.length, rare.length])).toEqual(
      Array(3).fill([2, 1, 1]),
    );
    expect(areas[0].uncommon).toEqual(["ours"]);
    for (const { written, agreed, ayes } of table.query("bestiary").species)
      expect([entryLack(written), agreed, ayes]).toEqual([null, written, []]);
    expect(table.deed("addStarterSet")).toEqual({
      effects: [],
      message: "You have all of the starter set already.",
    });
    table.deed("deleteArea", { areaId: areas[0].id });
    expect(table.deed("addStarterSet").effects).toHaveLength(1);
  });
});

describe("species in a pack", () => {
  const { cargo } = aspects;

  it("are the agreed ones, and go with the mons that are of them", () => {
    expect(cargo.list(campaign().world)).toMatchObject([
      { id: "newt", name: "Newt", data: entry("Newt") },
      { id: "drake" },
    ]);
    expect(
      [mon("a"), mon("a", { species: { id: "drake" } }), mon("a", { species: null }), keeper("Bo")].map(
        (sheet) => cargo.neededBy(sheet, { id: "newt" }),
      ),
    ).toEqual([true, false, false, false]);
  });

  it("arrive agreed, unless the campaign has the name", () => {
    const items = ["NEWT", "Yeti", "yeti"].map((name) => ({ id: name, data: entry(name) }));
    expect(cargo.unpack(items, campaign().world)).toEqual({
      ids: { NEWT: "newt", Yeti: "id1", yeti: "id1" },
      kept: ["NEWT", "yeti"],
      effects: [{ type: "record", kind: "species", id: "id1", data: species(entry("Yeti")) }],
    });
    expect(cargo.unpack([{ data: entry("Yeti", { aspects: [] }) }], campaign().world).rule).toBe(
      "aspects.personality",
    );
  });
});

it("aspects.endurance: an opponent is of an agreed species, with one trait and 2 to 5 hits", () => {
  const { opponents } = aspects;
  const { world } = campaign();
  expect([opponents.kinds(world), opponents.strengths()]).toMatchObject([
    ["Newt", "Drake"],
    { least: 2, most: 5, usual: 3 },
  ]);
  const made = opponents.make(
    { kind: "Drake", strength: 4 },
    world,
    diceFrom(() => 1),
  );
  expect(made.data).toMatchObject({
    name: "Drake",
    species: { id: "drake" },
    traits: ["Bold"],
    endurance: 4,
  });
  expect(
    [0.1, 0.75, 1, 9].map((factor) => opponents.strengthOf({ data: opponents.scaled(made, factor) })),
  ).toEqual(["Lesser", "Ordinary", "Great", "Mighty"]);
});
