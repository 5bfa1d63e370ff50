import { describe, expect, it } from "vitest";
import { seededDice } from "@/lib/rules/core/dice";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { portal } from "@/lib/rules/portal";
import { blankCharacter, modesOf } from "@/lib/rules/portal/character";
import { checkItem, checkMove, checkPassives, newPart } from "@/lib/rules/portal/parts";
import { randomCharacter } from "@/lib/rules/portal/random";
import { characterKind } from "@/lib/rules/portal/sheet";
import { healthOf, maxHealthOf, withHealth } from "@/lib/rules/portal/sheet-health";
import { extraModes, grown } from "@/lib/rules/portal/stats";
import { readTechniques } from "@/lib/rules/portal/technique-text";
import { itemLines, partsText, passiveLines } from "@/lib/rules/portal/wording";
import { faults, why } from "@/tests/support/in-short";
import { read } from "../text/support";
import { burn, character, damage, heal, item, modifier, move, onUser, passive, written } from "./fight";

const OPTIONS = defaultOptions(portal);
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
const techniques = (count) => ({ techniques: lines(count, (index) => `T${index} > Cut: A blow.`) });
const modes = (count) => ({ techniques: `Sword >\n${lines(count, (index) => `M${index}: A blow.`)}` });
const pierce = (amount) => ({ kind: "pierce", amount });

describe("portal.character: the check of a sheet", () => {
  const check = (more, starting = true) =>
    faults(characterKind.check(character("Marit", more), { options: OPTIONS, starting }));
  const ONE_PRIME = { health: 11, speed: 9 };
  const BUILT =
    "error techniques: Only the GM gives Techniques, items and passives their effects, once the sheet is approved.";
  const HURT = "error stats: A new character starts at full health.";

  it.each([
    [{ health: 8 }, "error stats: Spend exactly 30 points. You have spent 28."],
    [techniques(4), "error techniques: You may have 3 Techniques, and have 4."],
    [
      { ...ONE_PRIME, ...modes(3) },
      "error techniques: Your prime stats allow 1 extra Mode, and you have written 2.",
    ],
    [{ health: 11, speed: 17, stamina: 2, ...modes(2) }, "hint techniques: You may add 2 more Modes."],
    [{ background: " " }, "error background: Say who you were before the portal."],
    [{ moves: [move(0, heal(1))], passives: [passive([heal(1)])] }, BUILT],
    [{ passives: [passive([heal(1)])] }, BUILT],
    [{ inventory: [item("Rope"), item("Tea", move(0, heal(1)))] }, BUILT],
    [{ inventory: [item("Lamp", null, { oneTime: { name: "Flare", move: move(0, heal(1)) } })] }, BUILT],
    [{ hurt: 1 }, HURT],
    [{ bonusLost: 1 }, HURT],
  ])("binds only a new character (%#)", (more, fault) => {
    expect([check(more), check(more, false)]).toEqual([[fault], []]);
  });

  it.each([
    techniques(3),
    ONE_PRIME,
    { ...ONE_PRIME, ...modes(2) },
    { health: 1, speed: 1, stamina: 28 },
    { inventory: [item("Rope")] },
  ])("passes %j", (more) => {
    expect(check(more)).toEqual([]);
  });

  it.each([
    [{ name: " " }, ["error name: Name your character."]],
    [{ speed: 0 }, ["error stats: Speed must be at least 1."]],
    [modes(40), []],
    [modes(41), ["error techniques: A sheet holds at most 40 Modes."]],
    [{ techniques: "\nSword > Cut:" }, ["error techniques: Line 2: Describe Cut after the colon."]],
    [{ inventory: [item(" ")] }, ["error inventory: Name the item."]],
    [{ passives: [passive([])] }, ["error techniques: Add an effect or a severable part."]],
  ])("binds every character (%#)", (more, found) => {
    expect(check(more, false)).toEqual(found);
  });

  it("starts blank, is summed up by its stats, and keeps all but its prose once approved", () => {
    expect(blankCharacter()).toMatchObject({
      stats: { health: 1, speed: 1, stamina: 1 },
      hurt: 0,
      friendlyFire: false,
      inventory: [],
    });
    expect(characterKind.summary(character("Marit", { hurt: 3, speed: 4 }))).toEqual({
      line: "Health 10, Speed 4, Stamina 10",
      bars: [{ label: "Health", value: 7, max: 10 }],
    });
    const prose = { info: "Tall", background: "Here", notes: "Shy" };
    expect(characterKind.withProse(character("Marit"), character("Other", { ...prose, health: 99 }))).toEqual(
      character("Marit", prose),
    );
  });

  it("portal.translation: keeps apart the Modes of one name in two Techniques", () => {
    const translations = [{ technique: "T1", mode: "Cut", move: move(2, damage(1)) }];
    const modes = modesOf(character("Marit", { ...techniques(2), translations }));
    expect(modes.map((each) => each.move?.cost)).toEqual([undefined, 2]);
  });

  it("hands one item to another", () => {
    const [from, to] = characterKind.items.give(
      character("A", { inventory: [item("Rope"), item("Tea")] }),
      character("B", { inventory: [item("Hat")] }),
      1,
    );
    expect([from, to].map(characterKind.items.list)).toEqual([["Rope"], ["Hat", "Tea"]]);
  });

  it("at random uses every extra Mode, and is translated only for an NPC", () => {
    for (let seed = 0; seed < 12; seed++) {
      const [player, npc] = [false, true].map((translated) =>
        randomCharacter(seededDice(seed), OPTIONS, translated),
      );
      expect(modesOf(player)).toHaveLength(3 + extraModes(player.stats));
      expect(modesOf(npc).filter(({ move }) => !move)).toEqual([]);
      expect(itemLines(npc.inventory[0])).toEqual(["The user. Heals 1d4. Used up."]);
    }
    const always = (draw) => ({ below: (bound) => Math.min(draw, bound - 1) });
    expect([0, 1].map((draw) => randomCharacter(always(draw), OPTIONS, true).passives.length)).toEqual([
      1, 0,
    ]);
  });
});

describe("portal.technique-text: each fault is named", () => {
  const EXPECTED = "Write it as “Name > Mode: description”.";

  it.each([
    ["Sword", `1: This has no “>”. ${EXPECTED}`],
    [" > Cut: a blow", `1: The Technique's name is missing. ${EXPECTED}`],
    ["A > B: c\n\nSword >", `3: Sword has no Mode. ${EXPECTED}`],
    ["Sword > a blow", "1: A Mode of Sword needs a name and a colon, as in “Slash: a wide cut”."],
    ["Sword > Cut: a\ncut: b", "2: Sword already has a Mode called cut."],
    ["Sword > Cut: a\r\nSWORD > Jab: b", "2: There is already a Technique called SWORD."],
  ])("in %j", (text, problem) => {
    expect(readTechniques(text).problems.map(({ line, message }) => `${line}: ${message}`)).toEqual([
      problem,
    ]);
  });

  it("and a “>” after the colon is part of the description", () => {
    expect(readTechniques(" 1. Sword > Cut :  a > b \n - Jab: c").techniques).toEqual([
      {
        name: "Sword",
        modes: [
          { name: "Cut", description: "a > b" },
          { name: "Jab", description: "c" },
        ],
      },
    ]);
  });
});

describe("portal.translation: what can't be run", () => {
  const NO_DAMAGE = "Pierce and sever need damage to go with them.";

  it.each([
    [[damage(1), pierce(1), modifier("speed", -1), written("Glows")], undefined],
    [[damage(1), pierce(0)], "Pierce must be at least 1."],
    [[modifier("speed", 0)], "A modifier of 0 changes nothing."],
    [[written(" ")], "Write what happens."],
    [[heal(1), { kind: "sever" }], NO_DAMAGE],
    [[onUser(damage(1)), pierce(1)], NO_DAMAGE],
  ])("a move of %j", (parts, cause) => {
    expect(checkMove(move(0, ...parts))?.refused).toBe(cause);
  });

  const arm = (name, parts = []) => ({ name, parts });
  it.each([
    [[passive([heal(1)], [arm("Arm"), arm("Leg")])], undefined],
    [[passive([heal(1), burn(1, 1)])], "portal.translation: A passive can't have one of these effects."],
    [[passive([written("")])], "portal.translation: Write what happens."],
    [[passive([], [arm("Arm"), arm("")])], "portal.sever: Name each severable part."],
    [[passive([], [arm("Arm", [pierce(1)])])], "portal.translation: Arm can't have one of these effects."],
    [
      [passive([], [arm("Arm")]), passive([], [arm("Arm")])],
      "portal.sever: Two severable parts are called Arm.",
    ],
  ])("passives (%#)", (passives, cause) => {
    expect(why(checkPassives(passives))).toBe(cause);
  });

  it.each([
    [item("Tea", move(0)), "Add at least one effect."],
    [
      item("Tea", move(0, heal(1)), { oneTime: { name: "Scald", move: move(0) } }),
      "Add at least one effect.",
    ],
    [item("Tea", null, { oneTime: { name: "", move: move(0, heal(1)) } }), "Name the one-time Technique."],
  ])("an item (%#)", (given, cause) => {
    expect(checkItem(given).refused).toBe(cause);
  });
});

describe("portal.translation: rules text", () => {
  it.each([
    ["energize", "Gives 1d4 energy."],
    ["drain", "Drains 1d4 energy."],
    ["pierce", "Pierce 3: ignores each reduction of 3 or less."],
    ["sever", "Severs a part on maximum damage."],
    ["modifier", "+1 damage dealt for 2 turns."],
    ["burn", "Deals 1 damage each turn for 3 turns."],
  ])("of a new %s", (kind, text) => {
    expect(partsText([newPart(kind)])).toBe(text);
  });

  it("ends each written effect once", () => {
    expect(partsText([" It is 2.5 m. ", "Boo!", "Who?", "Glows"].map(written))).toBe(
      "It is 2.5 m. Boo! Who? Glows.",
    );
    expect(newPart("text")).toEqual(written(""));
  });

  it("of an item and a passive has a line for each thing that it does", () => {
    const lamp = {
      use: { move: move(0, heal(1)), usedUp: false },
      oneTime: { name: "Flare", move: move(2, damage(3)) },
    };
    expect(itemLines(lamp)).toEqual([
      "One target. Heals 1.",
      "One-time Technique, Flare: Cost 2. One target. Deals 3 damage.",
    ]);
    expect(itemLines(item("Rope"))).toEqual([]);
    expect(
      passiveLines(
        passive([modifier("taken", -1), written("Hisses"), pierce(1), heal(1)], [{ name: "Arm", parts: [] }]),
      ),
    ).toEqual([
      "−1 damage taken.",
      "When it takes damage: Hisses.",
      "Pierce 1: ignores each reduction of 1 or less.",
      "On its bearer, each turn: Heals 1.",
      "Arm can be severed.",
    ]);
  });
});

describe("portal.out-of-combat: health that a passive changes", () => {
  const sheet = (amount) =>
    character("Marit", {
      health: 12,
      passives: [passive([modifier("health", amount), modifier("speed", 3)])],
    });

  it.each([
    [5, 17, { hurt: 0 }],
    [5, 13, { hurt: 0, bonusLost: 4 }],
    [5, 12, { hurt: 0, bonusLost: 5 }],
    [5, 11, { hurt: 1 }],
    [-5, 7, { hurt: 0 }],
    [-5, 0, { hurt: 12 }],
  ])("by %i, at %i, is stored as %j and read back", (amount, health, stored) => {
    const data = withHealth({ ...sheet(amount), bonusLost: 1 }, health);
    expect({ hurt: data.hurt, bonusLost: data.bonusLost }).toEqual(stored);
    expect(healthOf(data)).toBe(health);
  });

  it("leaves a maximum of 1 at least, and no stat grows past 999", () => {
    expect(maxHealthOf(sheet(-20))).toBe(1);
    expect(grown({ health: 998, speed: 1, stamina: 25 })).toEqual({ health: 999, speed: 3, stamina: 27 });
  });
});

describe("portal.opponents", () => {
  const { opponents } = portal;
  const brute = (strength) => opponents.make({ kind: "Brute", strength }).data;
  const moves = (data) => data.translations.map(({ move }) => `${move.cost} for ${move.parts[0].dice}`);

  // A Brute has 1 in each stat, and shares the rest 6 : 1 : 3.
  it.each([
    [3, [1, 1, 1], ["1 for 2d4-3", "1 for 1d6-2"]],
    [22, [12, 3, 7], ["3 for 2d4-1", "5 for 1d6"]],
    [23, [13, 3, 7], ["3 for 2d4", "5 for 1d6+1"]],
    [36, [21, 4, 11], ["3 for 2d4", "5 for 1d6+1"]],
    [38, [22, 5, 11], ["3 for 2d4+1", "5 for 1d6+2"]],
  ])("makes a Brute of %i points with %j", (points, stats, expected) => {
    expect([Object.values(brute(points).stats), moves(brute(points))]).toEqual([stats, expected]);
  });

  it("gives a template its passives, and offers from 3 to 600 points", () => {
    expect(opponents.make({ kind: "Ooze", strength: 30 })).toMatchObject({
      kind: "character",
      data: { name: "Ooze", passives: [{ name: "Regrowth" }] },
    });
    expect([brute(30).passives, opponents.kinds().length]).toEqual([[], 8]);
    expect(opponents.strengths({ points: 35 })).toEqual({ label: "Points", least: 3, most: 600, usual: 35 });
  });

  it("scales stats and damage dice, but no healing or flat damage", () => {
    const data = character("Ox", {
      speed: 20,
      hurt: 2,
      bonusLost: 1,
      moves: [damage("10 d 12 + 10"), damage("D6"), damage(3), heal("1d6")].map((part) => move(1, part)),
    });
    const doubled = opponents.scaled({ data }, 2);
    expect(doubled).toMatchObject({ hurt: 0, stats: { health: 20, speed: 40, stamina: 20 } });
    expect([moves(doubled), doubled.bonusLost]).toEqual([
      ["1 for 10d12+15", "1 for D6+5", "1 for 3", "1 for 1d6"],
      undefined,
    ]);
    expect([opponents.scaled({ data }, 1), opponents.scaled({ data }, 1.01)]).toEqual([data, data]);
    expect(opponents.strengthOf({ data })).toBe("40 points");
    expect(opponents.another({ data: { ...data, friendlyFire: true } })).toEqual({
      ...data,
      hurt: 0,
      bonusLost: undefined,
    });
  });
});

describe("portal.translation: effects in a paste", () => {
  const paste = (line) =>
    read(
      "portal",
      `Name: Ox\nStats: Health 10, Speed 10, Stamina 10\nTechniques: Horn > Gore: Ouch.\nInventory: Tea, Tea, Lamp\n${line}`,
      { ownerId: null },
    );
  const partOf = (clause) => paste(`Mode effect: Horn; Gore; cost 12; all enemies; damage 1; ${clause}`);

  it.each([
    ["Heal 2d4 (on the user)", onUser(heal("2d4"))],
    ["burn 1d2 (12 turns)", burn("1d2", 12)],
    ["burn 1 (1 turn) (on the user)", onUser(burn(1, 1))],
    ["modifier speed −12 (whole battle)", modifier("speed", -12)],
    ["modifier dealt+2", modifier("dealt", 2)],
    ["pierce 3", pierce(3)],
    ["sever", { kind: "sever" }],
    ["text It glows", written("It glows")],
  ])("reads “%s”", (clause, part) => {
    expect(partOf(clause).data[0].translations).toEqual([
      { technique: "Horn", mode: "Gore", move: { cost: 12, target: "enemies", parts: [damage(1), part] } },
    ]);
  });

  it.each([
    "sever arm",
    "pierce lots",
    "pierce 3 times",
    "modifier luck 1",
    "freeze 2",
    "modifier",
    "burn 1 (soon)",
    "+ damage 1",
  ])("refuses “%s”", (clause) => {
    expect(partOf(clause).said).toEqual([`5: “${clause}” isn't an effect, such as “damage 2d4”.`]);
  });

  const ORDER = "An effect gives its cost, then its target, as in “cost 3; one target; damage 2d4”.";
  it.each([
    ["Mode effect: Horn; Gore; low cost 1; one target; damage 1", ORDER],
    ["Mode effect: Horn; Gore; cost 1 or 2; one target; damage 1", ORDER],
    ["Item effect: Tea; kept; cost 1; someone; damage 1", ORDER],
    ["Item effect: Tea; drunk; cost 1; the user; heal 1", "After the item's name, say “used up” or “kept”."],
    ["Item effect: Hat; kept; cost 1; the user; heal 1", "“Hat” isn't in the Inventory."],
    ["One-time Technique: Tea (4); Scald; cost 1; the user; heal 1", "“Tea (4)” isn't in the Inventory."],
    ["One-time Technique: Tea; Scald", ORDER],
    ["Passive: Hide; sometimes; heal 1", "Write a passive as “Armour; on entering; modifier taken −1”."],
    ["Severable: Arm; damage 1", "A severable part goes under the Passive that it belongs to."],
  ])("says what is wrong with “%s”", (line, cause) => {
    expect(paste(line).said).toEqual([`5: ${cause}`]);
  });

  it("reads how much of a passive's health is lost, and stores no 0", () => {
    expect([3, 0].map((lost) => paste(`Bonus health lost: ${lost}`).data[0].bonusLost)).toEqual([
      3,
      undefined,
    ]);
  });

  it("finds an item by its name, or by its place among twins", () => {
    const { data } = paste(
      "Item effect: Tea (2); used up; cost 0; the user; heal 1\nItem effect: Lamp; kept; cost 0; the user; heal 1",
    );
    expect(data[0].inventory.map(({ use }) => use?.usedUp)).toEqual([undefined, true, false]);
  });
});
