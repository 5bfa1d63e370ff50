import { describe, expect, it } from "vitest";
import { diceFrom, pickOne, seededDice, shuffled } from "@/lib/rules/core/dice";
import { chanceThat, distribution, formulaText, parseFormula, rollFormula } from "@/lib/rules/core/notation";
import { refuse } from "@/lib/rules/core/refusal";
import { vetTypedDice } from "@/lib/rules/core/typed-dice";
import { scriptedDice } from "../../support/dice";

describe("table.dice: typed dice", () => {
  it.each([
    [" 2D6 + 1 ", "2d6+1"],
    ["２ｄ６", "2d6"],
    ["1d6−1", "1d6-1"],
    ["2d6 x 3+1", "2d6*3+1"],
    ["(1d4+1)x10", "(1d4+1)*10"],
    ["d%", "d100"],
    ["002d06+00", "2d6+0"],
    ["1d100+105", "1d100+105"],
    ["3d10x", "3d10!"],
    ["3d10x+2", "3d10!+2"],
    ["2d6x10", "2d6*10"],
    ["2d10e10", "2d10!"],
    ["6d6cs>4", "6d6>4"],
    ["6d6≥5", "6d6>=5"],
    ["6d6≤2", "6d6<=2"],
    ["2d6ro1", "2d6ro=1"],
    ["2d6ro<3", "2d6ro<3"],
    ["2d6mi2", "2d6min2"],
    ["4d6pl1", "4d6dl1"],
    ["4d6ph", "4d6dh1"],
    ["4d10d1", "4d10dl1"],
    ["4d6!d1", "4d6!dl1"],
    ["4d6k3", "4d6kh3"],
    ["2d20kl", "2d20kl1"],
    ["2d20k", "2d20kh1"],
    ["((1d6+1)*2)/10", "((1d6+1)*2)/10"],
    ["1d6/123456", "1d6/123456"],
    ["60d2+40d1000", "60d2+40d1000"],
  ])("reads %j as %s", (typed, notation) => expect(vetTypedDice(typed).notation).toBe(notation));

  it.each([
    ["d8+2d6", 8, false, undefined],
    ["12d10>=10", 10, true, 10],
    ["d6>4", 6, true, 5],
    ["6d6<3", 6, true, undefined],
    ["6d6=6", 6, true, undefined],
  ])("knows what %s counts", (notation, sides, counts, hitOn) => {
    expect(vetTypedDice(notation)).toEqual({ notation, sides, counts, hitOn });
  });

  const EXAMPLES = "Write dice like 2d6+1, d3, 4d6kh3, 1d6! or 6d6>=5.";
  it.each([
    "5",
    "1d6/0",
    "6/1d6",
    "6/12d6",
    "1d6+",
    "(1d6",
    "1d6+#",
    "1+6d6>=5",
    "6d6>=5+1",
    "1d6+1234567",
    "2d6e5",
    "4d6kh0",
  ])("can't roll %s", (typed) => {
    expect(vetTypedDice(` ${typed} `)).toEqual(
      refuse("table.dice", `“${typed}” can't be rolled. ${EXAMPLES}`),
    );
  });

  it.each([
    ["1d20 + @Strength", "“1d20 + @Strength” can't be rolled. Put a number in place of “Strength”."],
    [
      `d4+${"a".repeat(50)}`,
      `“d4+${"a".repeat(37)}” can't be rolled. Put a number in place of “${"a".repeat(20)}”.`,
    ],
    ["1d6+0d6", "Roll from 1 to 100 dice at a time: “1d6+0d6” is outside that."],
    ["100d6+d6", "Roll from 1 to 100 dice at a time: “100d6+d6” is outside that."],
    ["d6+d1", "A die has from 2 to 1000 sides: “d6+d1” is outside that."],
    ["d1001", "A die has from 2 to 1000 sides: “d1001” is outside that."],
  ])("names what is wrong with %s", (typed, sentence) =>
    expect(vetTypedDice(typed)).toEqual(refuse("table.dice", sentence)),
  );

  it("takes 60 characters, spaces aside", () => {
    expect(vetTypedDice(`d6${" + 1".repeat(29)}`).notation).toHaveLength(60);
    expect(vetTypedDice(`1d6${" + 1".repeat(29)}`).refused).toContain("can't be rolled");
  });
});

describe("a rule's dice", () => {
  it.each([
    [" 50 D 100 – 1000 ", "50d100−1000"],
    ["d2", "1d2"],
    ["2d4+0", "2d4"],
    ["2d4-0", "2d4"],
    ["1d6+12", "1d6+12"],
    ["1000", "1000"],
  ])("read %j and are written as %s", (typed, text) => expect(formulaText(parseFormula(typed))).toBe(text));

  it.each([
    ["0d6", "Roll from 1 to 50 dice, not 0."],
    ["51d6", "Roll from 1 to 50 dice, not 51."],
    ["d1", "A die has from 2 to 100 sides, not 1."],
    ["d101", "A die has from 2 to 100 sides, not 101."],
    ["d6-1001", "Add or take away at most 1000."],
    ["1001", "Add or take away at most 1000."],
    ...["x2d6", "2d6x", "x2", "2x"].map((typed) => [
      typed,
      `“${typed}” isn't dice. Write a number, or dice such as 2d4, d6 or 1d6-2.`,
    ]),
    ["x".repeat(41), `“${"x".repeat(40)}” isn't dice. Write a number, or dice such as 2d4, d6 or 1d6-2.`],
  ])("refuse %s under the rule that asked", (typed, sentence) =>
    expect(parseFormula(typed, "a.rule")).toEqual(refuse("a.rule", sentence)),
  );

  it("add the bonus to the faces, and roll nothing for a flat number", () => {
    expect(rollFormula(scriptedDice([1, 2]), parseFormula("2d4-5"), "")).toEqual({
      faces: [1, 2],
      total: -2,
    });
    expect(rollFormula({}, parseFormula("3"), "")).toEqual({ faces: [], total: 3 });
  });

  it("give exact chances", () => {
    const spread = distribution(parseFormula("2d2+1"));
    expect(spread).toEqual([
      { total: 3, chance: 0.25 },
      { total: 4, chance: 0.5 },
      { total: 5, chance: 0.25 },
    ]);
    expect([2, 3, 4, 5].map((limit) => chanceThat(spread, (total) => total > limit))).toEqual([
      1, 0.75, 0.25, 0,
    ]);
    expect(chanceThat([], () => true)).toBe(0);
  });
});

describe("seeded dice", () => {
  it("repeat for a seed, differ between seeds, and show each face about as often", () => {
    const faces = (seed) => seededDice(seed).roll(6000, 6);
    expect(faces(1)).toEqual(faces(1));
    expect(faces(1)).not.toEqual(faces(2));
    const counts = [1, 2, 3, 4, 5, 6].map((face) => faces(1).filter((each) => each === face).length);
    expect(counts.reduce((all, count) => all + count)).toBe(6000);
    for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
  });

  it("can pick the last item, and shuffle without changing the list", () => {
    const [last, items] = [diceFrom((bound) => bound - 1), ["a", "b", "c"]];
    expect([pickOne(last, items), shuffled(last, items), items]).toEqual([
      "c",
      ["c", "b", "a"],
      ["a", "b", "c"],
    ]);
  });
});
