import { describe, expect, it } from "vitest";
import { CLASH } from "@/lib/rules/core/edit";
import { refuse } from "@/lib/rules/core/refusal";
import { pokemonPanel, trainerPanel } from "@/lib/rules/voltage/campaign/pages";
import { statsFrom } from "@/lib/rules/voltage/vocabulary";
import { ANA, BEN, GM, SAM } from "../../support/memory";
import { NOEMIE, WICK } from "./campaign";
import { LAYOUT } from "./support";
import { trainer, valley } from "./valley";

const changing = (id, fields) => (campaign) => campaign.change(id, fields);
const fighting = (id) => (campaign) => (campaign.engaged[id] = "battle");
const news = (id, text) => [
  { type: "announce", text, link: { sheet: id }, gmOnly: false },
  { type: "notify", people: ["ana"], text, link: { sheet: id } },
];

function attempt(deed, input, prepare?) {
  const campaign = valley();
  prepare?.(campaign);
  return campaign.attempt(deed, input);
}

describe("voltage.capture: by the GM's hand", () => {
  const capture = (more, prepare?) =>
    attempt(
      "capture",
      {
        sheetId: "wild",
        trainerId: "noemie",
        name: "",
        level: 100,
        loyalty: "Neutral",
        keepWild: false,
        ...more,
      },
      prepare,
    );
  const TEXT = "Noémie catches Stray, a Level 100 Litwick. It is Neutral.";
  const CAUGHT = {
    ownerId: "ana",
    parentId: "noemie",
    hidden: false,
    veteran: true,
    data: { ...WICK, name: "Stray", level: 100, loyalty: "Neutral" },
  };

  it("shows it, frees it of a starter's limits and leaves the GM's notes behind", () => {
    expect(capture({}, changing("wild", { hidden: true }))).toEqual({
      message: TEXT,
      effects: [
        { type: "changeSheet", id: "wild", change: CAUGHT, note: "Caught by Noémie" },
        ...news("wild", TEXT),
      ],
    });
  });

  it("makes a copy of one of many, even in mid-battle", () => {
    expect(capture({ keepWild: true }, fighting("wild")).effects).toMatchObject([
      { type: "addSheet", sheet: { id: "id1", ...CAUGHT } },
      ...news("id1", TEXT),
    ]);
    expect(capture({ level: 1 }).message).toContain("Level 1 ");
  });

  const [NO_POKEMON, NO_TRAINER] = ["Pick an approved Pokémon.", "Pick a player's approved Trainer."];
  it.each([
    [{ sheetId: "otto" }, undefined, NO_POKEMON],
    [{}, changing("wild", { status: "retired" }), NO_POKEMON],
    [{}, changing("wild", { ownerId: "ben" }), "Stray isn't wild."],
    [{}, changing("wild", { parentId: "otto" }), "Stray isn't wild."],
    [{}, fighting("wild"), "Stray is still in a battle. Confirm its result first."],
    [{ trainerId: "wick" }, undefined, NO_TRAINER],
    [{}, changing("noemie", { status: "draft" }), NO_TRAINER],
    [{}, changing("noemie", { ownerId: null }), NO_TRAINER],
    ...[0, 1.5, 101].map((level) => [
      { level },
      undefined,
      "The Level must be a whole number from 1 to 100.",
    ]),
  ])("is refused with its cause (%#)", (more, prepare, sentence) =>
    expect(capture(more, prepare)).toEqual(refuse("voltage.capture", sentence)),
  );
});

describe("voltage.loyalty", () => {
  const set = (more, prepare?) =>
    attempt("loyalty", { sheetId: "wick", loyalty: "Devoted", reason: "A story", ...more }, prepare);

  it("is told to the table and the player, but of a hidden NPC to the GMs alone", () => {
    const text = "Wick is now Devoted: A story";
    expect(set({})).toEqual({
      message: text,
      effects: [
        { type: "changeSheet", id: "wick", change: { data: { ...WICK, loyalty: "Devoted" } }, note: text },
        ...news("wick", text),
      ],
    });
    expect(set({ sheetId: "wild" }, changing("wild", { hidden: true })).effects.slice(1)).toMatchObject([
      { type: "announce", gmOnly: true },
    ]);
  });

  it.each([
    [{ sheetId: "otto" }, "Pick an approved Pokémon."],
    [{ loyalty: "Friendly" }, "Wick is Friendly already."],
    [{ reason: " " }, "Say why its Loyalty changes."],
  ])("refuses %j", (more, sentence) => expect(set(more)).toEqual(refuse("voltage.loyalty", sentence)));
});

describe("voltage.level", () => {
  const { species, types, moves, assists } = WICK;
  const SEEN = { species, types, moves, assists, level: 5 };
  const points = (given) => ({ points: statsFrom((stat) => given[stat] ?? 0) });
  const level = (more, prepare?) =>
    attempt("level", { sheetId: "wick", ...SEEN, from: SEEN, ...points({}), ...more }, prepare);
  const editing = (data) => (campaign) => campaign.edit("wick", data);

  it.each([
    [{ level: 6 }, "Wick reaches Level 6!", { level: 6 }],
    [points({ hp: 97, speed: 1 }), "Wick grows!", { stats: { ...WICK.stats, hp: 200, speed: 3 } }],
    [{ species: "lampent" }, "Wick grows, and evolves into Lampent!", { species: "Lampent" }],
  ])("with %j says “%s”", (more, text, data) => {
    expect(level(more)).toEqual({
      message: text,
      effects: [
        { type: "changeSheet", id: "wick", change: { data: { ...WICK, ...data } }, note: text },
        ...news("wick", text),
      ],
    });
  });

  it("keeps what was changed meanwhile, and a fault that the GM once let through", () => {
    expect(level({ level: 6 }, editing({ types: ["Ghost"] })).effects[0].change.data).toEqual({
      ...WICK,
      level: 6,
      types: ["Ghost"],
    });
    expect(level({ species: "Lampent" }, editing({ species: "Ditto" }))).toBe(CLASH);
  });

  const STALE = "Wick has changed since you opened this. Close it, and look again.";
  it.each([
    [{ sheetId: "otto" }, undefined, "Pick an approved Pokémon."],
    [{}, editing({ level: 6 }), STALE],
    [{}, editing({ assists: [] }), STALE],
    [{}, fighting("wick"), "Wick is in a battle. Confirm its result first."],
    [points({ hp: 98 }), undefined, "No stat can go above 200."],
    [{ level: 4 }, undefined, "The Level must be a whole number from 5 to 100."],
    [{}, undefined, "Nothing has changed. Raise the Level, or add a gain."],
    [{ species: "Yeti" }, undefined, "“Yeti” isn't one of the 649 species.", "voltage.pokemon"],
  ])("is refused with its cause (%#)", (more, prepare, sentence, rule = "voltage.level") =>
    expect(level(more, prepare)).toEqual(refuse(rule, sentence)),
  );
});

describe("voltage.board: saved boards", () => {
  it("are a hundred at most, each under its name", () => {
    const campaign = valley();
    const save = (name, layout = LAYOUT) => ["saveLayout", { name, layout }];
    for (let count = 1; count <= 100; count++)
      expect(campaign.deed(...save(`B${count}`)).message).toBe(`“B${count}” is saved.`);
    expect(campaign.attempt(...save("B2"))).toMatchObject({
      message: "“B2” is updated.",
      effects: [{ id: "id2" }],
    });
    expect(
      [save("More"), save(" "), save("B1", { fields: [], closed: [] })].map((deed) =>
        campaign.attempt(...deed),
      ),
    ).toEqual(
      [
        "A campaign keeps at most 100 boards. Delete one first.",
        "Name the board to save it.",
        "A board needs at least one Field.",
      ].map((sentence) => refuse("voltage.board", sentence)),
    );
    expect([
      campaign.deed("deleteLayout", { id: "id2" }).message,
      campaign.attempt("deleteLayout", { id: "id2" }).refused,
    ]).toEqual(["“B2” is deleted.", "That board has been deleted already."]);
    expect(campaign.query("layouts").slice(0, 2)).toEqual(
      [1, 3].map((count) => ({ id: `id${count}`, name: `B${count}`, layout: LAYOUT })),
    );
  });
});

describe("Voltage's panels", () => {
  it("show each Trainer's Voltage, wager and harms to all, but no NPC, draft or hidden one", () => {
    const campaign = valley();
    campaign.edit("noemie", {
      traits: [NOEMIE.traits[0], { ...NOEMIE.traits[1], damage: 1 }],
      qualities: [{ name: "Calm" }, { name: "Patient", disabled: true }],
    });
    campaign.sheets.push(
      trainer("npc", null),
      trainer("draft", "ben", {}, { status: "draft" }),
      trainer("secret", "ben", {}, { hidden: true }),
    );
    const { id } = campaign.wager(1);
    expect(campaign.query("voltage", SAM)).toEqual({
      gm: false,
      stockpile: 10,
      downtime: { open: false, number: 0, wagerFor: [] },
      others: 0,
      wagers: false,
      trainers: [
        { id: "noemie", name: "Noémie", voltage: 5, openWager: id, harms: ["Cook −1", "Patient disabled"] },
        { id: "otto", name: "Otto", voltage: 0, openWager: null, harms: [] },
      ],
    });
    expect([campaign.query("voltage", ANA).wagers, campaign.query("wager-desk", BEN)]).toMatchObject([
      true,
      { stockpile: 10, trainers: [{ id: "otto" }] },
    ]);
    expect([ANA, SAM].map((person) => campaign.query("scene-wager", person))).toEqual([true, null]);
  });

  it("give an NPC no shop or wager, and offer catchers only for a wild one", () => {
    const campaign = valley();
    const { world } = campaign;
    const { id } = campaign.wager(1);
    expect(
      [{}, { hidden: true }, { ownerId: null }].map((more) =>
        trainerPanel(trainer("noemie", "ana", {}, more), GM, world),
      ),
    ).toMatchObject([
      { wager: { open: id } },
      { wager: null, shop: { voltage: 5 } },
      { wager: null, shop: null },
    ]);
    expect(
      [{}, { parentId: "otto" }, { ownerId: "ben" }].map((more) =>
        pokemonPanel({ ...world.sheet("wild"), ...more }, GM, world),
      ),
    ).toMatchObject([
      { shop: null, gm: { own: null, catchers: [{ id: "noemie", name: "Noémie" }, { id: "otto" }] } },
      { gm: { catchers: null } },
      { shop: { experience: 0 }, gm: { catchers: null } },
    ]);
  });
});
