import { describe, expect, it } from "vitest";
import { seededDice } from "@/lib/rules/core/dice";
import { errorsIn } from "@/lib/rules/core/sheet";
import { AUTHORS_DEX, findSpecies, SPECIES } from "@/lib/rules/voltage/pokedex";
import { suggestFor } from "@/lib/rules/voltage/pokedex/suggest";
import { pokemonKind, randomFighter } from "@/lib/rules/voltage/sheets/pokemon";
import { trainerKind } from "@/lib/rules/voltage/sheets/trainer";
import { STYLES, TYPES } from "@/lib/rules/voltage/vocabulary";
import { NOEMIE, WICK } from "./campaign";
import { move } from "./support";

const checker =
  (kind, legal) =>
  (change, starting = true) =>
    kind.check({ ...legal, ...change }, { starting }).map(({ severity, rule }) => `${severity} ${rule}`);
const trainer = checker(trainerKind, NOEMIE);
const pokemon = checker(pokemonKind, WICK);
const [caver, cook] = NOEMIE.traits;

describe("voltage.trainer", () => {
  it("passes a legal Trainer, with a Quality or without", () => {
    expect([...trainer({}), ...trainer({ qualities: [] })]).toEqual([]);
  });

  it.each([
    { name: " " },
    { goal: "" },
    { belief: "" },
    { fear: "" },
    { items: [] },
    { items: [...NOEMIE.items, ...NOEMIE.items] },
    { qualities: [...NOEMIE.qualities, ...NOEMIE.qualities] },
  ])("faults %j", (change) => {
    expect(trainer(change)).toEqual(["error voltage.trainer"]);
  });

  it("leaves only prose to the owner after approval", () => {
    const edited = { ...NOEMIE, goal: "Rest", traits: [], items: [] };
    expect(trainerKind.withProse(NOEMIE, edited)).toEqual({ ...NOEMIE, goal: "Rest" });
  });

  it("hands an Item to another", () => {
    const [from, to] = trainerKind.items.give(NOEMIE, NOEMIE, 0);
    expect([from.items.length, to.items.length]).toEqual([0, 2]);
  });
});

describe("voltage.traits", () => {
  it.each([
    ["five ranks", [caver, { ...cook, rank: 2 }]],
    ["rank 4", [{ ...caver, rank: 4 }]],
    ["four Traits", [{ ...caver, rank: 1 }, cook, cook, cook]],
    ["a Major Trait with two actions", [{ ...caver, actions: ["a", "b", " "] }, cook]],
    ["a Minor Trait with two actions", [caver, { ...cook, actions: ["a", "b"] }]],
  ])("faults %s", (_, traits) => {
    expect(trainer({ traits })).toEqual(["error voltage.traits"]);
  });

  it("frees a veteran from the starting limits", () => {
    expect(trainer({ traits: [{ ...caver, rank: 6, damage: 2 }], items: [] }, false)).toEqual([]);
  });
});

describe("voltage.pokemon", () => {
  it("passes a legal starter", () => {
    expect(pokemon({})).toEqual([]);
  });

  it.each([
    { species: "Sylveon" },
    { species: "constructor" },
    { level: 6 },
    { types: ["Fire"] },
    { types: ["Fire", "Fire"] },
    { need: "" },
  ])("faults %j", (change) => {
    expect(pokemon(change)).toEqual(["error voltage.pokemon"]);
  });

  it.each(["Mewtwo", "Lampent", "Eevee"])("only hints at a starting %s", (species) => {
    expect(pokemon({ species })).toEqual(["hint voltage.pokemon"]);
  });

  it("leaves only prose to the owner after approval", () => {
    const edited = { ...WICK, quirk: "Snores", level: 50, loyalty: "Devoted", weak: [] };
    expect(pokemonKind.withProse(WICK, edited)).toEqual({ ...WICK, quirk: "Snores" });
  });

  it("knows 649 species, by name, number or type", () => {
    expect([SPECIES.length, SPECIES.at(-1).name, findSpecies("mr mime").number]).toEqual([
      649,
      "Genesect",
      122,
    ]);
    expect(["litw", "607", "nidoran♀"].map((text) => AUTHORS_DEX.search(text)[0].number)).toEqual([
      607, 607, 29,
    ]);
    expect(AUTHORS_DEX.search("dragon").map(({ name }) => name)).toEqual(
      expect.arrayContaining(["Dragonite", "Gible"]),
    );
    expect(findSpecies("Clefairy")).toMatchObject({ types: ["Normal"], evolutions: ["Clefable"] });
  });

  it("suggests something legal for every species", () => {
    const faulty = SPECIES.filter(
      (species) => pokemon({ ...suggestFor(species), species: "Litwick" }).length > 0,
    );
    expect(faulty).toEqual([]);
  });
});

describe("voltage.loyalty", () => {
  it("is usually Friendly for a starter, and anything later", () => {
    expect([pokemon({ loyalty: "Devoted" }), pokemon({ loyalty: "Hostile" }, false)]).toEqual([
      ["hint voltage.loyalty"],
      [],
    ]);
  });
});

describe("voltage.weak-resist", () => {
  it.each([
    [3, 5, []],
    [3, 4, ["error"]],
    [0, 2, ["hint"]],
    [7, 9, ["hint"]],
    [8, 9, ["error"]],
  ])("with %i Weaknesses and %i Resistances gives %j", (weak, resist, expected) => {
    const problems = pokemon({ weak: TYPES.slice(0, weak), resist: TYPES.slice(-resist) });
    expect(problems).toEqual(expected.map((severity) => `${severity} voltage.weak-resist`));
  });

  it("allows no type on both lists", () => {
    expect(pokemon({ weak: ["Fire", "Ground", "Rock"] })).toEqual(["error voltage.weak-resist"]);
  });
});

describe("voltage.stats", () => {
  it.each([{ spAttack: 5 }, { spAttack: 3 }, { hp: 7 }, { defense: 1, attack: 2 }])("faults %j", (change) => {
    expect(pokemon({ stats: { ...WICK.stats, ...change } })).toEqual(["error voltage.stats"]);
  });
});

describe("voltage.moves", () => {
  it.each([
    move("Refresh", { category: "Physical" }),
    move("Finisher", { category: "Status" }),
    move("Harassing", { stat: "hp" }),
    move("Boosting"),
    move(null, { name: "ember" }),
  ])("faults %j", (second) => {
    expect(pokemon({ moves: [WICK.moves[0], second] })).toEqual(["error voltage.moves"]);
  });

  it("gives a starter two, which need no style", () => {
    expect(pokemon({ moves: [move()] })).toEqual(["error voltage.moves"]);
    expect(pokemon({ moves: [move(), move("Trapping", { category: "Status" })] })).toEqual([]);
  });
});

describe("voltage.assists", () => {
  it.each([[[]], [[{ name: "Cut", rank: 2 }]], [[...WICK.assists, { name: "Cut", rank: 1 }]]])(
    "faults %j",
    (assists) => {
      expect(pokemon({ assists })).toEqual(["error voltage.assists"]);
    },
  );
});

describe("random builds", () => {
  const dice = seededDice(1);

  it.each([trainerKind, pokemonKind])("of a $label are legal, and a blank one can be saved", (kind) => {
    for (let count = 0; count < 200; count++)
      expect(
        kind
          .check(kind.schema.parse(kind.random(dice, { npc: false })), { starting: true })
          .filter(({ severity }) => severity === "error"),
      ).toEqual([]);
    expect(kind.schema.parse(kind.blank({}))).toEqual(kind.blank({}));
  });

  it("for simulations are legal, and meet all 14 styles", () => {
    const builds = Array.from({ length: 200 }, () => randomFighter(dice));
    expect(builds.flatMap((data) => errorsIn(pokemonKind.check(data, { starting: true })))).toEqual([]);
    expect([STYLES.length, new Set(builds.map(({ moves }) => moves[1].style)).size]).toEqual([14, 14]);
  });
});
