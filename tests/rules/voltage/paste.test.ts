import { describe, expect, it } from "vitest";
import { voltage } from "@/lib/rules/voltage";
import { voltageText } from "@/lib/rules/voltage/paste";
import { findStat } from "@/lib/rules/voltage/paste/stats";
import { render } from "@/lib/rules/text/rows";
import { sheetRows } from "@/lib/rules/text/write";
import { factsFor, read } from "../text/support";
import { NOEMIE, WICK } from "./campaign";

const ALL_GENERATIONS = { facts: { ...factsFor("voltage"), options: { dex: "all" } } };
const names = (list) => list.map(({ name }) => name);

/** What a sheet of these lines holds, and what the reader says of them. They start at line 3. */
function paste(head, lines, intake = {}) {
  const { data, problems } = read("voltage", `${head}\n${lines}`, { veteran: true, ...intake });
  const ours = problems.filter(
    ({ line, rule }) => line > 2 && [null, "voltage.trainer", "voltage.pokemon"].includes(rule),
  );
  return { data: data[0], said: ours.map(({ severity, message }) => `${severity}: ${message}`) };
}
const pokemon = (lines) => paste("Name: Wick\nSpecies: litwick", lines);
const trainer = (lines, intake?) => paste("Name: Ada\nGoal: Rest", lines, intake);

describe("a Voltage sheet as text", () => {
  const written = (kind, data, balances?) =>
    render(sheetRows(voltage, voltageText, { sheet: { kind, data }, balances }), "plain")[0]
      .split("\n")
      .filter((line) => !line.startsWith("="));

  it("has a Pokémon's fields in the author's order", () => {
    expect(
      written("pokemon", {
        ...WICK,
        damage: { ...WICK.damage, hp: 2, spDefense: 1 },
        moves: [{ ...WICK.moves[0], style: null }, WICK.moves[1]],
      }),
    ).toEqual([
      "Name: Wick",
      "Level: 5",
      "Species: Litwick",
      "Type: Ghost/Fire",
      "Loyalty: Friendly",
      "Demeanor: Shy",
      "Need: A bedtime story",
      "Quirk: Hums in the rain",
      "Weak: Water, Ground, Rock",
      "Resist: Fire, Grass, Ice, Bug, Steel",
      "Moves: Ember (Special, Fire), Smog (Status, Poison, Harassing (Special Defense))",
      "Assists: Flash 1",
      "HP - 6 At - 1 Df - 2",
      "Sp - 2 SA - 4 SD - 2",
      "Damage: HP 2, SD 1",
    ]);
    expect(written("pokemon", WICK).at(-1)).toBe("Sp - 2 SA - 4 SD - 2");
  });

  it("has a Trainer's harms and its Voltage", () => {
    const traits = [NOEMIE.traits[0], { ...NOEMIE.traits[1], name: "High rank", damage: 1 }];
    expect(
      written(
        "trainer",
        { ...NOEMIE, traits, items: [...NOEMIE.items, { name: "Map", destroyed: true }] },
        { voltage: 0 },
      ).slice(4),
    ).toEqual([
      "Major Trait: Caver 3 (climbing, squeezing, reading rock)",
      "Minor Trait: High rank, rank 1 (camp meals) (1 damage)",
      "Qualities: Patient",
      "Items: Lantern, Map (destroyed)",
      "Voltage: 0",
    ]);
    expect(written("trainer", { ...NOEMIE, traits: [] }).slice(4)).toEqual([
      "Major Trait:",
      "Qualities: Patient",
      "Items: Lantern",
      "Voltage: 5",
    ]);
  });
});

describe("a pasted Pokémon", () => {
  it.each([
    ["Spe", "speed"],
    ["SpD", "spDefense"],
    ["Spd", undefined],
    ["S. Def", "spDefense"],
    ["spec atk", "spAttack"],
    ["Defence", "defense"],
    ["hit points", "hp"],
  ])("has for %j the stat %s", (word, stat) => expect(findStat(word)).toBe(stat));

  it.each([
    ["Moves: Zap (Type: electric, phys. move, style none)", [["Zap", "Physical", "Electric", null, null]]],
    ["Moves: Zap [spec Electric Ranged]", [["Zap", "Special", "Electric", "Ranged", null]]],
    [
      "Moves: Calm (Status Psychic Boosting Special Attack)",
      [["Calm", "Status", "Psychic", "Boosting", "spAttack"]],
    ],
    [
      "Moves: Zap – Electric, Special; Jab (Physical, Bug)",
      [
        ["Zap", "Special", "Electric", null, null],
        ["Jab", "Physical", "Bug", null, null],
      ],
    ],
  ])("reads %j", (line, moves) => {
    const { data, said } = pokemon(line);
    expect([data.moves.map(Object.values), data.species, said]).toEqual([moves, "Litwick", []]);
  });

  it.each([
    [
      "Moves: Ember (Ice)",
      { moves: [{ category: "Special", type: "Ice" }] },
      "hint: “Ember” has no category here. It was read as Special, Ice, as in the video games.",
    ],
    [
      "Moves: Zzap (Status)",
      { moves: [{ category: "Status", type: "Normal" }] },
      "error: “Zzap” has no type. Write it as “Ember (Special, Fire, Ranged)”.",
    ],
    [
      "Moves: Zzap (Ice)",
      { moves: [{ category: "Physical" }] },
      "error: “Zzap” has no category. Write it as “Ember (Special, Fire, Ranged)”.",
    ],
    [
      "Moves: Zap (Special, Ice, Fire, moved)",
      { moves: [{ type: "Ice" }] },
      "error: “Fire moved” has no place in “Zap”: a Move has one category, one type and at most one style.",
    ],
    [
      "Weak to: fire and Cheese/Ice, Jam",
      { weak: ["Fire", "Ice"] },
      "error: Not among the 17 types: “Cheese” and “Jam”.",
    ],
    [
      "Assists: Psy power (rank 12), lv 2 Cut, Fly",
      { assists: [{ name: "Psy Power", rank: 12 }, { name: "Cut", rank: 2 }, { rank: 1 }] },
      "hint: Fly has no rank, and was read as rank 1.",
    ],
    [
      "Damage: HP 2, Df 1.5",
      { damage: { hp: 2, defense: 0 } },
      "error: Write damage as “HP 2, Df 1”, not “Df 1.5”.",
    ],
    ["Damage: Luck 2", {}, "error: Write damage as “HP 2, Df 1”, not “Luck 2”."],
    [
      "Spd 7\nSD 3",
      { stats: { speed: 7, spDefense: 3 } },
      "hint: “Spd” was read as Speed, which no other line gives.",
    ],
    [
      "Spd 7\nSD 3 Speed 2",
      { stats: { speed: 2 } },
      "error: “Spd” could be Speed or Special Defense. Write “Speed” or “SD”.",
    ],
  ])("says how it took %j", (line, data, message) =>
    expect(pokemon(line)).toMatchObject({ data, said: [message] }),
  );

  it("has each Move's fault on that Move's line", () => {
    expect(
      read("voltage", "Name: Wick\nMoves:\n- A (Physical, Ice)\n- B (Status, Ice, Finisher)").said,
    ).toContain("4: B is a Finisher, so it can't be a Status Move.");
  });
});

describe("a pasted Trainer", () => {
  it.each([
    ["Area 51 guard 12 (a, b/c)", [["Area 51 guard", 12, 0, "a|b/c"]]],
    ["Caver: lvl. 2 — a/b (12 damage)", [["Caver", 2, 12, "a|b"]]],
    ["Caver +2", [["Caver", 2, 0, ""]]],
    ["Caver, rank 2", [["Caver", 2, 0, ""]]],
    [
      "Caver 2; Cook 1 (a (b), 2 c)",
      [
        ["Caver", 2, 0, ""],
        ["Cook", 1, 0, "a (b)|2 c"],
      ],
    ],
  ])("has in %j the Traits %j", (text, traits) => {
    expect(
      trainer(`Traits: ${text}`).data.traits.map(({ name, rank, damage, actions }) => [
        name,
        rank,
        damage,
        actions.join("|"),
      ]),
    ).toEqual(traits);
  });

  it("has its Major Trait first, and takes no Minor Trait for an action", () => {
    expect(trainer("Minor: Cook\nMajor: Caver 3")).toMatchObject({
      data: {
        traits: [
          { name: "Caver", actions: [] },
          { name: "Cook", rank: 0, actions: [] },
        ],
      },
      said: ["error: “Cook” has no rank. Write it as “Caver 3 (climbing, …)”."],
    });
  });

  it("marks what is disabled or destroyed", () => {
    expect(
      trainer("Quality: Calm (Disabled)\nItem: Map (destroyed) case\nItem: Rope (destroyed)").data,
    ).toMatchObject({
      qualities: [{ name: "Calm", disabled: true }],
      items: [
        { name: "Map (destroyed) case", destroyed: false },
        { name: "Rope", destroyed: true },
      ],
    });
  });

  it.each([
    ["", []],
    ["5", []],
    [
      "9",
      ["hint: Voltage is kept in the ledger. Once this sheet is approved, the GM can set it to 9 there."],
    ],
  ])("leaves the Voltage %j of a veteran to the ledger", (amount, said) =>
    expect(trainer(`Voltage: ${amount}`).said).toEqual(said),
  );
});

describe("a Showdown set", () => {
  function set(text, intake = {}) {
    const { data, saved, problems } = read("voltage", text, { veteran: true, ...intake });
    return {
      data,
      notes: saved[0]?.notes,
      said: problems.filter(({ rule }) => rule === null).map(({ line, message }) => `${line}: ${message}`),
    };
  }
  const FINISH = "are suggestions, and its stats are the base ones. Finish it in the builder.";

  it("takes its name, species, Level and Moves, and keeps the rest in the notes", () => {
    expect(
      set(
        "Wick (Litwick) (F) @ Charcoal\nAbility: Flash Fire\nLevel: 100\nLevel:7\nTimid Nature\n- Ember\n- Hidden Power [Ice]",
      ),
    ).toMatchObject({
      data: [
        {
          name: "Wick",
          species: "Litwick",
          level: 100,
          types: ["Ghost", "Fire"],
          moves: [{ name: "Ember" }, { name: "Hidden Power", type: "Ice" }],
        },
      ],
      notes: "Wick (Litwick) (F) @ Charcoal\nAbility: Flash Fire\nLevel:7\nTimid Nature",
      said: [
        "1: Kept in the notes, as Voltage has no use for them: held item, gender, Ability and Nature.",
        `1: Its types, Weaknesses, Resistances and styles ${FINISH}`,
      ],
    });
    expect(set("Ho-Oh\n- Ember")).toMatchObject({
      data: [{ name: "Ho-Oh", level: 5 }],
      notes: "",
      said: { length: 1 },
    });
    expect(set("Yeti @ Fur\n- Ember")).toMatchObject({
      data: [{ name: "Yeti", species: "Yeti", types: [] }],
      said: { 1: `1: Its styles ${FINISH}` },
    });
  });

  it.each([
    [
      "Mew\n- Moonblast",
      {},
      "2: Kept in the notes: “Moonblast” isn't a Move of generations 1 to 5. Add it by hand if the GM agrees.",
    ],
    [
      "Mew\n- Moonblast\n- Zzap",
      ALL_GENERATIONS,
      "3: Kept in the notes: “Zzap” isn't a Move of the video games. Add it by hand if the GM agrees.",
    ],
    [
      "Mew\n- Zzap / Surf / Ember",
      {},
      "2: Kept in the notes: “Zzap / Surf / Ember” offers a choice, and Surf was taken.",
    ],
    [
      "Rotom-Wash\n- Surf",
      {},
      "1: Kept in the notes: Voltage has no forms, so “Rotom-Wash” was read as Rotom.",
    ],
    [
      "Rotom-Wash\n- Surf",
      ALL_GENERATIONS,
      "1: Kept in the notes: Voltage has only regional forms, so “Rotom-Wash” was read as Rotom.",
    ],
    [`${"A".repeat(61)} (Mew)\n- Surf`, {}, "1: Kept in the notes: the name was cut to 60 characters."],
    [
      `${"A".repeat(41)}\n[Levitate] @ Fur`,
      {},
      "1: Kept in the notes: the species was cut to 40 characters.",
    ],
  ])("says what it couldn't take of %j", (text, intake, message) => {
    expect(set(text, intake).said.filter((each) => each.includes("Kept in the notes:"))).toEqual([message]);
  });

  it.each([
    ["Yeti\nEVs: 4 HP", ["Yeti"]],
    ["Act 2: Exit (Yeti)\nIVs: 0 Atk", ["Act 2: Exit"]],
    ["Need: Tea (Mew)\nAbility: Synchronize\n- Surf", ["Need: Tea"]],
    ["Mew\n- Surf\nDitto\n- Surf", ["Mew", "Ditto"]],
    ...[
      "Yeti\n- Surf",
      "Mew\nLevel: 5 or so",
      "Mew\nShiny: Yes",
      "- Mew\n- Surf",
      "Mew\n---\n- Surf",
      "Mew\n- Surf (Water)",
      "Sam: look\nEVs: 4 HP",
      "Shiny: Yes\nEVs: 4 HP",
      "Need: Tea (Mew)\n- Surf",
    ].map((text) => [text, []]),
  ])("is told from chat and from a sheet in %j", (text, found) =>
    expect(names(set(text).data).filter(Boolean)).toEqual(found),
  );
});
