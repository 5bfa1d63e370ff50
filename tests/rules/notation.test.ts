import { describe, expect, it } from "vitest";
import { distribution, formulaText, parseFormula } from "@/lib/rules/core/notation";

describe("dice that rules are written in", () => {
  it.each([
    ["2d4", "2d4"],
    [" D6 − 2 ", "1d6−2"],
    ["1d6+0", "1d6"],
    ["3", "3"],
  ])("reads %j", (typed, text) => expect(formulaText(parseFormula(typed))).toBe(text));

  it.each([
    ["two", /isn't dice/],
    ["0d6", /from 1 to 50 dice/],
    ["51d6", /from 1 to 50 dice/],
    ["d1", /from 2 to 100 sides/],
    ["d101", /from 2 to 100 sides/],
    ["d6+1001", /at most 1000/],
  ])("refuses %j with what was expected", (typed, sentence) =>
    expect(parseFormula(typed).refused).toMatch(sentence),
  );

  it("gives each total its exact chance", () => {
    const in36 = distribution(parseFormula("2d6-1")).map(
      ({ total, chance }) => `${total}:${Math.round(chance * 36)}`,
    );
    expect(in36.join(" ")).toBe("1:1 2:2 3:3 4:4 5:5 6:6 7:5 8:4 9:3 10:2 11:1");
  });
});
