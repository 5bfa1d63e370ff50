import { describe, expect, it } from "vitest";
import { aspects } from "@/lib/rules/aspects";
import { monPanel } from "@/lib/rules/aspects/pages";
import { rivalNames } from "@/lib/rules/aspects/rolls";
import { refuse } from "@/lib/rules/core/refusal";
import { ANA, BEN, GM, SAM } from "../../support/memory";
import { campaign, keeper, mon } from "./support";

const [NEWT, MOTH, NEW] = [
  [1, 6, 2],
  [4, 3],
  [6, 1],
];

function pond(area = {}) {
  const table = campaign();
  table.put("area", "pond", { name: "Pond", common: ["newt"], uncommon: ["moth"], rare: ["new"], ...area });
  Object.assign(table.scenes, { open: { gmOnly: false }, secret: { gmOnly: true } });
  return Object.assign(table, {
    roll(faces, more = {}) {
      table.faces.push(...faces);
      return table.deed("rollEncounter", { areaId: "pond", ...more }).effects;
    },
  });
}
const ids = (list) => list.map(({ id }) => id);
const types = (effects) => effects.map(({ type }) => type);

describe("aspects.encounter", () => {
  it("makes a wild mon of an agreed species, with its first trait, and tells the scene", () => {
    const text = "This Newt is Bold.";
    expect(pond().roll(NEWT, { sceneId: "open" })).toEqual([
      {
        type: "announce",
        text: "Encounter in Pond: Newt, common (rolled 1), in plain sight (rolled 6).",
        sceneId: null,
        link: { page: "explore" },
      },
      {
        type: "addSheet",
        note: "Met in Pond",
        sheet: mon("id2", { traits: ["Bold"], history: [{ at: 1000, text: "Met in Pond." }] }),
      },
      {
        type: "record",
        kind: "encounter",
        id: "id1",
        data: {
          area: "Pond",
          faces: [1, 6],
          rarity: "common",
          signs: "in plain sight",
          dwellerId: "newt",
          sceneId: "open",
          hideTrait: false,
          sheetId: "id2",
        },
      },
      { type: "announce", text, sceneId: null, link: { sheet: "id2" } },
      { type: "spotlight", spotlight: { mood: "meeting", title: "A wild Newt!", text, sheetIds: ["id2"] } },
      {
        type: "encounter",
        sceneId: "open",
        text: `In Pond, Newt is in plain sight. ${text}`,
        note: "",
        foes: ["id2"],
      },
    ]);
  });

  it("keeps a hidden trait out of all that is told", () => {
    const effects = pond().roll(NEWT, { hideTrait: true });
    expect([effects[1].sheet.data.traitHidden, effects[3].text, effects.length]).toEqual([
      true,
      "What is this Newt like? That is for you to find out.",
      5,
    ]);
  });

  it("in a scene for the GMs only hides the mon, and fills no screen", () => {
    const effects = pond().roll(NEWT, { sceneId: "secret" });
    expect([effects[1].sheet.hidden, types(effects).includes("spotlight")]).toEqual([true, false]);
  });

  it("gives a mon that is listed by kind the might that is listed", () => {
    const wild = [{ id: "w", kind: "Drake", least: 5, most: 5 }];
    expect(pond({ common: ["w"], wild }).roll(NEWT)[1].sheet.data).toMatchObject({
      name: "Drake",
      endurance: 5,
    });
  });

  it("waits with the trait until the species is agreed", () => {
    const table = pond();
    const text = "In Pond, Moth is close by. It is uncommon here.";
    expect(table.roll(MOTH, { sceneId: "open" }).slice(1)).toMatchObject([
      { type: "encounter", sceneId: "open", text, foes: [] },
      { kind: "encounter", data: { sheetId: null } },
      { spotlight: { title: "Something new!", text, sheetIds: [] } },
    ]);
    const first = ["rollFirstTrait", { encounterId: "id1" }];
    expect(table.attempt(...first).refused).toBe("The table has yet to agree on Moth.");
    table.deed("agreeSpecies", { speciesId: "moth", edition: 0 });
    table.faces.push(6);
    expect(table.deed(...first).effects[0].sheet.data).toMatchObject({ name: "Moth", traits: ["Kind"] });
    expect(table.attempt(...first)).toEqual(
      refuse("aspects.personality", "This mon has rolled its trait already."),
    );
  });

  it("lets the first to speak name something new", () => {
    const table = pond();
    const lastMet = (area) => aspects.wildlife.lastMet(area, table.world);
    expect(types(table.roll(NEW))).toEqual(["announce", "record", "spotlight"]);
    expect([lastMet("Pond"), lastMet("Moor")]).toEqual([
      {
        text: "Encounter in Pond: something new, rare (rolled 6), traces only (rolled 1).",
        link: { page: "explore" },
      },
      undefined,
    ]);
    const naming = (name) => ["discoverSpecies", { encounterId: "id1", name }, ANA];
    expect(table.attempt(...naming("Moth")).refused).toBe("The bestiary already has Moth.");
    table.deed(...naming("Yeti"));
    expect([table.attempt(...naming("Troll")).refused, lastMet("Pond").text]).toEqual([
      "Someone has just named it Yeti.",
      expect.stringContaining("Yeti"),
    ]);
  });

  it("ends with the mon going its own way, unless it was caught or is in a contest", () => {
    const end = (prepare) => {
      const table = pond();
      table.roll(NEWT);
      prepare?.(table);
      const result = table.attempt("endEncounter", { encounterId: "id1" });
      return result.refused ?? result.effects.map(({ change, data }) => change?.status ?? data);
    };
    expect(end()).toEqual([null, "retired"]);
    for (const fields of [{ ownerId: "ana" }, { status: "dead" }, { kind: "keeper" }])
      expect(end((table) => table.change("id2", fields))).toEqual([null]);
    expect(end((table) => (table.engaged.id2 = "contest"))).toBe("Newt is in a contest. Finish that first.");
  });

  it.each(["discoverSpecies", "rollFirstTrait", "endEncounter"])("takes no %s once it is over", (deed) => {
    const table = pond();
    table.roll(NEW);
    expect(table.attempt(deed, { encounterId: "old", name: "Yeti" }).refused).toBe("That encounter is over.");
  });

  it("draws on every species and on something new, and marks the drafts", () => {
    const table = pond();
    table.deed("renameSpecies", { speciesId: "newt", name: "Eft" });
    expect(table.query("areas").dwellers.map(({ name, note }) => [name, note].join())).toEqual([
      "Something new,",
      "Newt,",
      "Drake,",
      "Moth,draft",
      "Blob,draft",
    ]);
    expect(table.roll(NEWT)[0].text).toContain("Newt");
  });
});

describe("the page for exploring", () => {
  it("lists the meetings that one may know of, newest first, and in a scene its own", () => {
    const table = pond();
    for (const [faces, sceneId] of [[NEWT, "open"], [MOTH, "secret"], [NEW], [NEWT]])
      table.roll(faces, { sceneId });
    table.change("id6", { hidden: true });
    const meetings = (...asked) =>
      table
        .query(...asked)
        .meetings.map(({ id, met, mon, species }) => [id, met, mon?.id, species?.id].join());
    expect(meetings("explore", GM)).toEqual([
      "id5,true,,newt",
      "id4,false,,",
      "id3,false,,moth",
      "id1,true,id2,newt",
    ]);
    expect(meetings("explore", ANA)).toEqual(["id4,false,,", "id1,true,id2,newt"]);
    expect(meetings("sceneTools", GM, { sceneId: "open" })).toEqual(["id1,true,id2,newt"]);
  });

  it("gives the trails and the atlas to the GMs, and leaves votes and the atlas out of a scene", () => {
    const table = pond();
    const { id } = table.open("catch", { by: "ana", sheetId: "wild", keeperId: "wren" });
    expect(table.query("explore", GM)).toMatchObject({
      writes: true,
      trails: [{ id: "pond" }],
      atlas: { areas: [{ id: "pond" }] },
      votes: [id],
    });
    expect(table.query("explore", SAM)).toMatchObject({ writes: false, trails: [], atlas: null });
    expect(table.query("sceneTools", GM, { sceneId: "open" })).toMatchObject({
      trails: [{ id: "pond" }],
      atlas: null,
      votes: [],
    });
  });

  it("shows the mons in play as each person knows them, without their histories", () => {
    const table = pond();
    table.roll(NEWT);
    table.sheets.push(
      mon("hidden", {}, { hidden: true }),
      mon("old", {}, { status: "retired" }),
      mon("oneOff", { species: null }),
    );
    Object.assign(table.pictured, { pip: 5, newt: 3 });
    expect(table.query("explore", ANA).mons).toMatchObject([
      {
        id: "pip",
        wild: false,
        mine: true,
        keeper: { id: "wren", name: "Wren" },
        picture: { sheetId: "pip", version: 5 },
        data: { notes: "" },
      },
      {
        id: "wild",
        wild: true,
        mine: false,
        keeper: null,
        picture: { sheetId: "wild", version: 3 },
        data: { traits: [] },
      },
      { data: { history: [] } },
      { picture: { version: 0 } },
    ]);
    expect(table.query("explore", GM).mons).toMatchObject([{}, { data: { traits: ["Shy"] } }, {}, {}]);
  });

  it.each([
    [37, { brief: "yes" }, 39, false],
    [39, { brief: "yes" }, 40, true],
    [38, {}, 40, false],
    [39, {}, 41, false],
  ])("with %i more mons and %j lists %i", (more, parameters, length, partial) => {
    const table = pond();
    table.sheets.push(...Array(more).fill(mon("another")));
    expect(table.query("explore", GM, parameters)).toMatchObject({ mons: { length }, partial });
  });

  it("leads in from the front page with the wild mon that is about", () => {
    const table = pond();
    expect([table.query("trailhead", ANA), table.query("trailhead", GM)]).toMatchObject([
      null,
      { trails: [{ id: "pond" }], about: null },
    ]);
    table.roll(NEWT);
    table.roll(NEWT, { sceneId: "secret" });
    expect(table.query("trailhead", ANA)).toMatchObject({ trails: [], about: { id: "id2" } });
    for (const fields of [{ hidden: true }, { status: "retired" }, { ownerId: "ana" }]) {
      table.change("id2", { hidden: false, status: "approved", ownerId: null, ...fields });
      expect(table.query("trailhead", ANA)).toBeNull();
    }
  });
});

describe("collections", () => {
  function shelves() {
    const table = campaign();
    table.sheets.push(
      keeper("Npc", null),
      keeper("Draft", "ben", { status: "draft" }),
      keeper("Secret", "ana", { hidden: true }),
      mon("old", {}, { parentId: "wren", status: "dead" }),
    );
    Object.assign(table.pictured, { wren: 4, ana: 1, ben: 2 });
    return table;
  }

  it("have a shelf for each player's keeper that one may see, one's own first", () => {
    expect(shelves().query("collections", BEN)).toMatchObject({
      shelves: [
        { id: "tavi", name: "Tavi", player: "Ben", picture: 2, mons: [] },
        { id: "wren", player: "Ana", picture: 4, mons: [{ id: "pip" }] },
      ],
      covers: ["tavi", "wren", "pip"],
      keepers: [
        { id: "wren", name: "Wren", mine: false },
        { id: "tavi", mine: true },
      ],
      breeds: [
        { id: "newt", name: "Newt" },
        { id: "drake", name: "Drake" },
      ],
    });
    expect(ids(shelves().query("collections", ANA).shelves)).toEqual(["wren", "secret", "tavi"]);
  });

  it("are cut out as cards, all or one keeper's", () => {
    expect(
      [{}, { keeper: "wren" }, { keeper: "tavi" }].map((parameters) =>
        ids(shelves().query("cards", BEN, parameters).mons),
      ),
    ).toEqual([["pip"], ["pip"], []]);
  });

  it("give a mon's page its own votes, and its tools to those who may use them", () => {
    const table = shelves();
    const { id } = table.open("catch", { by: "ana", sheetId: "wild", keeperId: "wren" });
    const panel = (sheetId, person) => monPanel(table.world.sheet(sheetId), person, table.world);
    expect([panel("pip", ANA), panel("wild", ANA)]).toMatchObject([
      { writes: true, votes: [], mon: { id: "pip" } },
      { writes: false, votes: [id] },
    ]);
    table.change("wild", { hidden: true });
    expect([panel("pip", SAM), panel("wren", GM), panel("wild", GM)]).toEqual([null, null, null]);
  });
});

describe("a roll at the table", () => {
  function roll(faces, deed, input, person = ANA) {
    const table = pond();
    table.faces.push(...faces);
    const [told] = table.deed(deed, input, person).effects;
    return { table, told, shown: table.query("sceneTools", GM, { sceneId: input.sceneId }).roll };
  }

  it("aspects.check: is announced, and lies in its scene with its dice", () => {
    const { told, shown } = roll([5, 1], "check", {
      who: "Pip",
      difficulty: 5,
      degrees: true,
      sceneId: "open",
    });
    const working = "Rolled 5, needing 5 or more; 1 on the d3";
    expect(told).toEqual({
      type: "announce",
      text: `Pip tries: Success, with a complication. ${working}.`,
      sceneId: "open",
    });
    expect(shown).toEqual({
      title: "Pip tries",
      verdict: "Success, with a complication",
      working,
      by: "Ana",
      at: 1000,
      dice: [
        { label: "d6", faces: [5], hitOn: 5 },
        { label: "d3", faces: [1] },
      ],
    });
    expect(roll([1], "check", { difficulty: 2 }).shown).toMatchObject({
      title: "Ana tries",
      verdict: "Failure",
      working: "Rolled 1, needing 2 or more",
      dice: [{}],
    });
  });

  it("aspects.check: is ruled easy by the GM alone", () => {
    expect(roll([], "check", { difficulty: "easy" }, GM).shown).toMatchObject({
      verdict: "Success",
      working: "The GM rules it easy",
      dice: [],
    });
    expect(pond().attempt("check", { difficulty: "easy" }, ANA)).toEqual(
      refuse("aspects.check", "Only the GM can rule an action easy."),
    );
  });

  it.each([
    [[1, 4], "Pip wins by 3"],
    [[4, 4], "A draw"],
    [[6, 3], "Mon B wins by 1"],
  ])("aspects.opposed: of %j against a middle of 8 is “%s”", (faces, verdict) => {
    expect(roll(faces, "opposed", { a: "Pip", middle: 8 }).shown).toMatchObject({
      title: "Pip against Mon B",
      verdict,
      dice: [{ label: "2d6", faces }],
    });
  });

  it("aspects.opposed: tells namesakes apart", () => {
    expect([rivalNames("Newt", "Newt"), rivalNames("", "")]).toEqual([
      ["Newt A", "Newt B"],
      ["Mon A", "Mon B"],
    ]);
  });

  it.each([
    ["open", true],
    ["secret", false],
    ["deleted", true],
  ])("in the %s scene is shown to players: %s", (sceneId, seen) => {
    const { table, shown } = roll([1], "check", { difficulty: 2, sceneId });
    expect([table.query("sceneTools", ANA, { sceneId }).roll, table.query("explore").roll]).toEqual([
      seen ? shown : null,
      null,
    ]);
    expect(shown).not.toBeNull();
  });
});
