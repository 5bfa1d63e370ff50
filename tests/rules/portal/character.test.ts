import { describe, expect, it } from "vitest";
import { seededDice } from "@/lib/rules/core/dice";
import { errorsIn } from "@/lib/rules/core/sheet";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { portal } from "@/lib/rules/portal";
import { averageOf, spreadOf } from "@/lib/rules/portal/damage";
import { checkMove, checkPassive } from "@/lib/rules/portal/parts";
import { characterKind } from "@/lib/rules/portal/sheet";
import { extraModes } from "@/lib/rules/portal/stats";
import { readTechniques } from "@/lib/rules/portal/technique-text";
import { MOVES, PASSIVES } from "@/lib/rules/portal/templates";
import { moveText, passiveLines } from "@/lib/rules/portal/wording";
import { character, damage, move } from "./fight";

const context = (houseRules, more) => ({
  options: defaultOptions(portal, houseRules),
  starting: true,
  ...more,
});
const broken = (data, houseRules, more) =>
  errorsIn(characterKind.check(character("Ada", data), context(houseRules, more))).map(({ rule }) => rule);
const four = "A > a: x\nB > b: x\nC > c: x\nD > d: x";

describe("portal.character", () => {
  it("needs a name and a Background, but no Info", () => {
    expect(broken({})).toEqual([]);
    expect(broken({ name: " ", background: "" })).toEqual(["portal.character", "portal.character"]);
  });
  it("has up to three Techniques, or as the house rule says", () => {
    expect(broken({ techniques: four })).toEqual(["portal.character"]);
    expect(broken({ techniques: four }, { techniques: 4 })).toEqual([]);
  });
  it.each([{}, { points: 35, techniques: 1 }])("makes legal random builds under %o", (houseRules) => {
    const dice = seededDice(1);
    const builds = Array.from({ length: 50 }, () => characterKind.random(dice, context(houseRules)));
    expect(builds.flatMap((data) => errorsIn(characterKind.check(data, context(houseRules))))).toEqual([]);
  });
});

describe("portal.stats", () => {
  it.each([{ health: 9 }, { health: 11 }, { health: 20, speed: 0 }])("refuses %o", (stats) => {
    expect(broken(stats)).toEqual(["portal.stats"]);
  });
  it("can be raised to 35, and every other check still runs", () => {
    expect(broken({ health: 15, moves: [null, null] }, { points: 35 })).toEqual(["portal.prime-modes"]);
  });
});

describe("portal.prime-modes", () => {
  it.each([
    [2, 11, 17, 3],
    [10, 10, 10, 0],
    [1, 4, 25, 0],
    [13, 8, 9, 1],
  ])("%i/%i/%i earns %i", (health, speed, stamina, modes) => {
    const withModes = (extra) => broken({ health, speed, stamina, moves: Array(extra + 1).fill(null) });
    expect(extraModes({ health, speed, stamina })).toBe(modes);
    expect([withModes(modes), withModes(modes + 1)]).toEqual([[], ["portal.prime-modes"]]);
  });
  it("counts only at creation", () => {
    expect(broken({ health: 12, moves: [null, null] }, {}, { starting: false })).toEqual([]);
  });
});

describe("portal.technique-text", () => {
  it.each([
    "Sword > Slash: Wide: 2 > 1.\nStab: Deep.",
    "Sword>Slash:Wide: 2 > 1.\r\n\r\n  • Stab: Deep.",
    "- Sword >\n  - Slash: Wide: 2 > 1.\n  * Stab: Deep.",
  ])("reads %j", (text) => {
    const modes = [
      { name: "Slash", description: "Wide: 2 > 1." },
      { name: "Stab", description: "Deep." },
    ];
    expect(readTechniques(text)).toEqual({ techniques: [{ name: "Sword", modes }], problems: [] });
  });
  it.each([
    ["Slash: Wide.", 1, /no “>”/],
    ["Sword >", 1, /has no Mode/],
    ["> Slash: Wide.", 1, /name is missing/],
    ["Sword > Slash: Wide.\nand so on", 2, /needs a name and a colon/],
    ["Sword > Slash:", 1, /Describe Slash/],
    ["Sword > Slash: Wide.\nslash: Again.", 2, /already has a Mode/],
    ["Sword > Slash: Wide.\nSword > Stab: Deep.", 2, /already a Technique/],
  ])("names the line and the cause in %j", (text, line, cause) => {
    expect(readTechniques(text).problems).toEqual([{ line, message: expect.stringMatching(cause) }]);
  });
});

describe("portal.translation", () => {
  it("isn't the player's to write", () => {
    expect(broken({ moves: [move(0, damage(99))] })).toEqual(["portal.translation"]);
  });
  it("says what was expected of bad dice", () => {
    expect(checkMove(move(1, damage("2x4"))).refused).toMatch(/“2x4” isn't dice.*such as 2d4/);
  });
  it("refuses no effects, and pierce without damage", () => {
    expect(checkMove(move(1)).refused).toBe("Add at least one effect.");
    expect(checkMove(move(1, { kind: "pierce", amount: 3 })).refused).toMatch(/need damage/);
  });
  it("has sound templates, which read back as rules text", () => {
    expect(
      [...Object.values(MOVES).map(checkMove), ...Object.values(PASSIVES).map(checkPassive)].find(Boolean),
    ).toBeUndefined();
    expect(moveText(MOVES.Poison)).toBe(
      "Cost 3. One target. Deals 1d2 damage. Deals 1d2 damage each turn for 3 turns.",
    );
    expect(passiveLines(PASSIVES.Jointed)[0]).toBe(
      "Arm can be severed. −2 damage dealt for the rest of the battle.",
    );
  });
  it("gives the exact spread of damage, with rolls below 0 as 0", () => {
    expect(spreadOf(["1d4", "1d4"]).map(({ chance }) => chance * 16)).toEqual([1, 2, 3, 4, 3, 2, 1]);
    expect(averageOf(spreadOf(["1d6-2"]))).toBeCloseTo(10 / 6);
  });
});
