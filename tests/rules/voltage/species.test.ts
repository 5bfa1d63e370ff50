import { describe, expect, it } from "vitest";
import { diceFrom, seededDice } from "@/lib/rules/core/dice";
import { CLASH } from "@/lib/rules/core/edit";
import { decline, refuse } from "@/lib/rules/core/refusal";
import { voltage } from "@/lib/rules/voltage";
import { pointsAt } from "@/lib/rules/voltage/opponents";
import { AUTHORS_DEX } from "@/lib/rules/voltage/pokedex";
import { FULL_DEX } from "@/lib/rules/voltage/pokedex/all";
import { withOwn } from "@/lib/rules/voltage/pokedex/dex";
import { pokemonLikeness } from "@/lib/rules/voltage/pokedex/likeness";
import { suggestFor } from "@/lib/rules/voltage/pokedex/suggest";
import { pokemonKind } from "@/lib/rules/voltage/sheets/pokemon";
import { BASE_STATS } from "@/lib/rules/voltage/sheets/pokemon-data";
import { statsFrom } from "@/lib/rules/voltage/vocabulary";
import { WICK } from "./campaign";
import { move } from "./support";
import { monster, trainer, valley } from "./valley";

const RULE = "voltage.dex";
const own = (name, more = {}) => ({
  number: 0,
  name,
  types: ["Normal"],
  tier: "other",
  evolvesFrom: "",
  evolutions: [],
  moves: [],
  leaning: statsFrom(() => 6),
  ...more,
});
const attack = (name, type, category = "Physical") => move(null, { name, type, category });
const names = (list) => list.map(({ name }) => name);

function withYeti(more = {}) {
  const campaign = valley();
  campaign.put("ownSpecies", "yeti", own("Yeti", more));
  return campaign;
}

describe("voltage.dex: the species", () => {
  it.each([
    ["mew", ["Mewtwo", "Mew"]],
    ["25", ["Pikachu"]],
    ["abra", ["Abra", "Kadabra"]],
    ["?!", []],
    ["0", []],
  ])("that %j finds are %j", (text, found) =>
    expect(names(withOwn(AUTHORS_DEX, [own("Yeti")]).search(text))).toEqual(found),
  );

  it("are found by either type, and with no text are the starters", () => {
    expect(names(AUTHORS_DEX.search("ghost"))).toEqual(expect.arrayContaining(["Gastly", "Sableye"]));
    expect(names(AUTHORS_DEX.search(" ")).slice(0, 4)).toEqual([
      "Bulbasaur",
      "Charmander",
      "Squirtle",
      "Caterpie",
    ]);
  });

  it("have their numbers and evolutions, and under the house rule their regional forms", () => {
    expect(AUTHORS_DEX.find("Ivysaur")).toMatchObject({ number: 2, tier: "other", evolutions: ["Venusaur"] });
    for (const typed of ["Vulpix-Alola", "Alolan Vulpix", "vulpix (alolan)"])
      expect(FULL_DEX.find(typed)).toMatchObject({ name: "Vulpix-Alola", number: 37, types: ["Ice"] });
    expect([AUTHORS_DEX.find("Alolan Vulpix"), AUTHORS_DEX.types.length, FULL_DEX.types.length]).toEqual([
      undefined,
      17,
      18,
    ]);
  });

  it.each([
    ["Ice", ["Dragon", "Flying"], 4],
    ["Fire", ["Water", "Grass"], 1],
    ["Normal", ["Ghost"], 0],
    ["Dragon", ["Fairy"], 1],
    ["Fairy", ["Dragon"], 1],
  ])("take %s against %j at %d times in the author's chart", (type, types, times) =>
    expect(AUTHORS_DEX.effectiveness(type, types)).toBe(times),
  );

  it("of the GM's come first, stand in for their namesakes and join their forebears' evolutions", () => {
    const dex = withOwn(AUTHORS_DEX, [own("mew"), own("Yeti", { evolvesFrom: "Ivysaur" })]);
    expect([dex.species.length, names(dex.species.slice(0, 3)), dex.find("Mew").number]).toEqual([
      650,
      ["mew", "Yeti", "Bulbasaur"],
      0,
    ]);
    expect([dex.find("Ivysaur").evolutions, withOwn(AUTHORS_DEX, []) === AUTHORS_DEX]).toEqual([
      ["Venusaur", "Yeti"],
      true,
    ]);
  });

  it("look like their kind, and a regional form like its origin", () => {
    const vulpix = pokemonLikeness({ species: "vulpix" });
    expect([
      vulpix,
      pokemonLikeness({ species: "Alolan Vulpix" }),
      pokemonLikeness({ species: "Yeti" }),
    ]).toEqual([
      { species: "Vulpix", emblem: expect.any(String) },
      { species: "Vulpix-Alola", emblem: vulpix.emblem },
      { species: "Yeti" },
    ]);
    expect(
      voltage
        .species(withYeti().world)
        .slice(0, 2)
        .map(({ species, number }) => [species, number]),
    ).toEqual([
      ["Yeti", undefined],
      ["Bulbasaur", 1],
    ]);
  });
});

describe("voltage.dex: the GM's own species", () => {
  const { number: _, ...EDITABLE } = own("Yeti");
  const save = (more) => ["saveSpecies", { ...EDITABLE, ...more }];
  const GONE = decline("stale", "That species has been deleted.");

  it("starts plain, or as a copy of another", () => {
    expect(valley().deed("addSpecies", { name: " Yeti " })).toEqual({
      message: "Yeti is added.",
      effects: [{ type: "record", kind: "ownSpecies", id: "yeti", data: own("Yeti") }],
    });
    const copyOf = (from) =>
      withYeti({ leaning: BASE_STATS }).deed("addSpecies", { name: "Copy", from }).effects[0].data;
    expect(copyOf("litwick")).toEqual(
      own("Copy", {
        types: ["Ghost", "Fire"],
        tier: "starter",
        moves: AUTHORS_DEX.find("Litwick").moves,
        leaning: FULL_DEX.find("Litwick").leaning,
      }),
    );
    expect(copyOf("Yeti").leaning).toEqual(BASE_STATS);
  });

  it("is saved with its relatives spelt as the list has them, over what was changed meanwhile", () => {
    const campaign = withYeti({ tier: "legendary" });
    expect(
      campaign.deed(
        ...save({ name: "YETI", seen: EDITABLE, evolvesFrom: "snover", evolutions: ["mew", " "] }),
      ).message,
    ).toBe("Yeti is saved.");
    expect([campaign.query("species"), valley().query("species")]).toEqual([
      { own: [own("Yeti", { tier: "legendary", evolvesFrom: "Snover", evolutions: ["Mew"] })] },
      { own: [] },
    ]);
    expect(campaign.attempt(...save({ seen: EDITABLE, tier: "starter" }))).toBe(CLASH);
    expect(campaign.deed(...save({})).effects[0].data).toEqual(own("Yeti"));
  });

  it.each([
    [["addSpecies", { name: "?" }], refuse(RULE, "Give the species a name, with a letter or a digit in it.")],
    [["addSpecies", { name: "mew" }], refuse(RULE, "There is a species called mew already.")],
    [["addSpecies", { name: "Orc", from: "Elf" }], refuse(RULE, "There is no species called “Elf”.")],
    [save({ evolvesFrom: "Elf" }), refuse(RULE, "There is no species called “Elf”.")],
    [save({ evolutions: ["Mew", "Orc"] }), refuse(RULE, "There is no species called “Orc”.")],
    [save({ types: ["Ice", "Ice"] }), refuse(RULE, "Yeti: pick two different types.")],
    [
      save({ types: ["Fairy"] }),
      refuse(RULE, "Yeti: Fairy is a type only under the house rule for all generations."),
    ],
    [save({ moves: [move(null, { name: "" })] }), refuse("voltage.moves", "Yeti: Name this Move.")],
    [save({ name: "Elf" }), GONE],
    [["deleteSpecies", { name: "Elf" }], GONE],
  ])("refuses %j", (deed, refusal) => expect(withYeti().attempt(...deed)).toEqual(refusal));

  it("is deleted once none of it is in play", () => {
    const campaign = withYeti();
    campaign.edit("wick", { species: "YETI" });
    expect(campaign.attempt("deleteSpecies", { name: "Yeti" }).refused).toBe(
      "Wick is one. Retire it or change its species first.",
    );
    campaign.change("wick", { status: "retired" });
    expect([campaign.deed("deleteSpecies", { name: "Yeti" }).message, campaign.query("species").own]).toEqual(
      ["Yeti is deleted.", []],
    );
  });

  it("travels in a pack with those that are of it, and yields to a namesake", () => {
    const { cargo } = voltage;
    const { world } = withYeti();
    const unpack = (...species) =>
      cargo.unpack(
        species.map((data) => ({ data })),
        world,
      );
    expect(cargo.list(world)).toEqual([{ id: "yeti", name: "Yeti", data: own("Yeti") }]);
    expect(
      [monster("a", null, { species: "Yeti" }), monster("a", null), trainer("a", null)].map((sheet) =>
        cargo.neededBy(sheet, { id: "yeti" }),
      ),
    ).toEqual([true, false, false]);
    expect(unpack(own("Yeti"), own("Elf"))).toEqual({
      kept: ["Yeti"],
      effects: [{ type: "record", kind: "ownSpecies", id: "elf", data: own("Elf") }],
    });
    expect(unpack(own("Elf"), own("Orc", { types: ["Fairy"] })).rule).toBe(RULE);
  });

  it("is one of 500 at most", () => {
    const campaign = valley();
    const refusals = () =>
      [
        campaign.attempt("addSpecies", { name: "Elf" }),
        voltage.cargo.unpack([{ data: own("Elf") }], campaign.world),
      ].map(({ refused }) => refused);
    for (let count = 1; count < 500; count++) campaign.put("ownSpecies", `k${count}`, own(`K${count}`));
    expect(refusals()).toEqual([undefined, undefined]);
    campaign.put("ownSpecies", "last", own("Last"));
    expect(refusals()).toEqual(Array(2).fill("A campaign has at most 500 species of its own."));
  });
});

describe("what a species suggests", () => {
  it("is its official Weaknesses, from three to six of them, and its best Resistances", () => {
    expect(suggestFor(own("Ember", { types: ["Fire"] }))).toMatchObject({
      weak: ["Water", "Ground", "Rock"],
      resist: ["Fire", "Grass", "Ice", "Bug", "Steel"],
    });
    expect(suggestFor(own("Leaf", { types: ["Grass"] })).weak).toEqual([
      "Fire",
      "Ice",
      "Poison",
      "Flying",
      "Bug",
    ]);
    expect(
      [["Normal"], ["Grass", "Psychic"]].map((types) => suggestFor(own("A", { types })).weak.length),
    ).toEqual([3, 6]);
    // With Fighting for its second type, Flying and Psychic are the next worst for it.
    expect(suggestFor(own("Plain")).weak).toEqual(["Fighting", "Flying", "Psychic"]);
  });

  const [TACKLE, EMBER, FLAME, BITE] = [
    attack("Tackle", "Normal"),
    attack("Ember", "Fire"),
    attack("Flame", "Fire"),
    attack("Bite", "Dark"),
  ];
  const GLARE = attack("Glare", "Ice", "Status");
  it.each([
    [["Fire"], [GLARE, TACKLE, EMBER, BITE], ["Fire", "Dark"], ["Ember", "Tackle"]],
    [["Fire"], [EMBER, FLAME, GLARE, BITE], ["Fire", "Dark"], ["Ember", "Bite"]],
    [["Fire"], [EMBER, FLAME], ["Fire", "Normal"], ["Ember", "Flame"]],
    [
      ["Ice", "Dark"],
      [GLARE, TACKLE, BITE],
      ["Ice", "Dark"],
      ["Bite", "Tackle"],
    ],
    [["Normal"], [], ["Normal", "Fighting"], ["Hidden Power", "Struggle"]],
  ])(
    "as %j, is a second type from its attacks, and two attacks that differ in type (%#)",
    (given, moves, types, known) => {
      const suggested = suggestFor(own("A", { types: given, moves }));
      expect([suggested.types, names(suggested.moves)]).toEqual([types, known]);
    },
  );
});

describe("voltage.opponents", () => {
  const { opponents } = voltage;
  const OPTIONS = { levelPoints: 10 };
  const make = (more, strength, wild = false) =>
    opponents.make(
      { kind: "Yeti", strength, wild },
      withYeti(more).world,
      diceFrom(() => 0),
    ).data;
  const gained = ({ stats }) =>
    Object.fromEntries(
      Object.entries(stats).flatMap(([stat, value]) =>
        value > BASE_STATS[stat] ? [[stat, value - BASE_STATS[stat]]] : [],
      ),
    );

  it.each([
    [5, 10, 5],
    [14, 10, 14],
    [1, 10, 1],
    [8, 5, 7],
    [1, 40, 0],
    [100, 0, 5],
  ])("of Level %i, at %i points in ten Levels, have %i", (level, levelPoints, points) =>
    expect(pointsAt(level, { levelPoints })).toBe(points),
  );

  it.each([
    ["Physical", { attack: 17, spAttack: 3 }],
    ["Special", { attack: 3, spAttack: 17 }],
  ])("put 85%% of their attacking points behind a first Move that is %s", (category, shares) => {
    const leaning = statsFrom((stat) => ({ hp: 10, attack: 5, spAttack: 15 })[stat] ?? 0);
    expect(gained(make({ leaning, moves: [attack("Hit", "Normal", category)] }, 30))).toEqual({
      hp: 20,
      ...shares,
    });
  });

  it("follow the video games for an official species, and stop at 200", () => {
    const onix = gained(opponents.make({ kind: "Onix", strength: 14 }, valley().world, seededDice(1)).data);
    expect(Math.max(...Object.values(onix))).toBe(onix.defense);
    expect(make({ leaning: statsFrom((stat) => Number(stat === "hp")) }, 100).stats.hp).toBe(200);
  });

  it.each([
    [1, "AB"],
    [9, "AB"],
    [10, "ABD"],
    [15, "ABDC"],
    [99, "ABDC"],
  ])("of Level %i know %s: the latest of their first Move's category come next", (level, known) => {
    const moves = [
      attack("A", "Normal"),
      attack("B", "Fire"),
      attack("C", "Fire"),
      attack("D", "Fire"),
      attack("E", "Fire", "Special"),
    ];
    expect(names(make({ moves }, level).moves).join("")).toBe(known);
  });

  it("are named after their species, and are Friendly unless wild", () => {
    expect([make({}, 7), make({}, 7, true)]).toMatchObject([
      { name: "Yeti", species: "Yeti", level: 7, loyalty: "Friendly", assists: [{ rank: 1 }] },
      { loyalty: "Hostile" },
    ]);
    const { world } = withYeti();
    expect([
      opponents.kinds(world).slice(0, 2),
      ["mr mime", "Elf"].map((typed) => opponents.spelling(typed, world)),
    ]).toEqual([
      ["Yeti", "Bulbasaur"],
      ["Mr. Mime", undefined],
    ]);
    expect(opponents.strengths()).toEqual({ label: "Level", least: 1, most: 100, usual: 5 });
  });

  it("scale by Level, keep the shape of their points, and start unhurt", () => {
    const sheet = monster("a", null, { damage: { ...WICK.damage, hp: 2 } });
    expect(opponents.scaled(sheet, 2, OPTIONS)).toEqual({
      ...WICK,
      level: 10,
      stats: { ...BASE_STATS, hp: 8, speed: 3, spAttack: 7 },
    });
    expect([1, 1.05].map((factor) => opponents.scaled(sheet, factor, OPTIONS))).toEqual([
      sheet.data,
      sheet.data,
    ]);
    expect(
      [0, 99].map((factor) => opponents.strengthOf({ data: opponents.scaled(sheet, factor, OPTIONS) })),
    ).toEqual(["Level 1", "Level 100"]);
    expect([sheet, trainer("a", null)].map(opponents.another)).toEqual([WICK, undefined]);
  });
});

describe("a Pokémon's builder", () => {
  const random = (below, npc) =>
    pokemonKind.random(diceFrom(below), {
      npc,
      extra: [
        own("Yeti", {
          tier: "starter",
          moves: [attack("A", "Normal", "Special"), attack("B", "Fire"), attack("C", "Fire")],
        }),
      ],
    });

  it("backs a random one's first Move with two points, and draws its second from all the rest", () => {
    expect(random(() => 0, false)).toMatchObject({
      species: "Yeti",
      loyalty: "Friendly",
      stats: { ...BASE_STATS, hp: 10, spAttack: 3 },
      moves: [{ name: "A" }, { name: "B" }],
    });
    expect(random((bound) => Number(bound === 2), true)).toMatchObject({
      loyalty: "Neutral",
      moves: [{ name: "A" }, { name: "C" }],
    });
  });

  it("starts a wild one Neutral, and sums one up with its HP", () => {
    expect([false, true].map((wild) => pokemonKind.summary(pokemonKind.blank({}, wild)).line)).toEqual([
      "Level 5 Pokémon · Friendly",
      "Level 5 Pokémon · Neutral",
    ]);
    expect(pokemonKind.summary({ ...WICK, damage: { ...WICK.damage, hp: 2 } })).toEqual({
      line: "Level 5 Litwick · Friendly",
      bars: [{ label: "HP", value: 4, max: 6 }],
    });
  });
});
