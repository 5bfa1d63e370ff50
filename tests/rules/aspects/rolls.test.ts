import { describe, expect, it } from "vitest";
import {
  advantageName,
  checkChance,
  checkVerdict,
  MIDDLES,
  opposedWays,
  rollCheck,
  rollOpposed,
  TARGETS,
} from "@/lib/rules/aspects/rolls";
import { rollTrait } from "@/lib/rules/aspects/species";
import { SUGGESTED_ASPECTS } from "@/lib/rules/aspects/vocabulary";
import { areaLack, rollSighting } from "@/lib/rules/encounters/area";
import { scriptedDice } from "../../support/dice";

const D6 = [1, 2, 3, 4, 5, 6];
const PAIRS = D6.flatMap((first) => D6.map((second) => [first, second]));

describe("aspects.check", () => {
  it.each([
    [2, [2, 3, 4, 5, 6]],
    [3, [3, 4, 5, 6]],
    [4, [4, 5, 6]],
    [5, [5, 6]],
    [6, [6]],
  ])("with a target of %i succeeds on %j, as the odds say", (target, faces) => {
    expect(D6.filter((face) => rollCheck(target, false, "Pip", scriptedDice([face])).success)).toEqual(faces);
    expect(checkChance(target)).toBe(faces.length / 6);
  });

  it.each([
    ["easy", "Success"],
    ["impossible", "Failure"],
  ])("rolls nothing for what is %s", (difficulty, verdict) => {
    expect(checkVerdict(rollCheck(difficulty, true, "Pip", scriptedDice()))).toBe(verdict);
  });
});

describe("aspects.degrees", () => {
  it.each([
    [1, "Success, with a complication", "Critical failure"],
    [2, "Success", "Failure"],
    [3, "Critical success", "Failure, with a boon"],
  ])("reads a %i on the d3, for every target and face", (degree, success, failure) => {
    for (const target of TARGETS)
      for (const face of D6)
        expect(checkVerdict(rollCheck(target, true, "Pip", scriptedDice([face, degree])))).toBe(
          face >= target ? success : failure,
        );
  });
});

describe("aspects.opposed", () => {
  const TABLE = [
    [10, "A: large advantage", 30, 3, 3],
    [9, "A: moderate advantage", 26, 4, 6],
    [8, "A: small advantage", 21, 5, 10],
    [7, "No advantage", 15, 6, 15],
    [6, "B: small advantage", 10, 5, 21],
    [5, "B: moderate advantage", 6, 4, 26],
    [4, "B: large advantage", 3, 3, 30],
  ];

  it("has seven middles", () => expect(MIDDLES).toEqual(TABLE.map(([middle]) => middle)));

  it.each(TABLE)("middle %i is “%s”: A wins %i, %i draw and B wins %i of 36", (middle, name, a, draw, b) => {
    const winners = PAIRS.map((faces) => rollOpposed(middle, "A", "B", scriptedDice([...faces])).winner);
    const count = (who) => winners.filter((winner) => winner === who).length;
    expect({ a: count("a"), draw: count(null), b: count("b") }).toEqual({ a, draw, b });
    expect(opposedWays(middle)).toEqual({ a, draw, b });
    expect(advantageName(middle, "A", "B")).toBe(name);
  });
});

describe("aspects.aspects", () => {
  it("suggests 39 different words", () =>
    expect([SUGGESTED_ASPECTS.length, new Set(SUGGESTED_ASPECTS).size]).toEqual([39, 39]));
});

describe("aspects.personality", () => {
  const breed = { traits: ["Nosy", "Bossy", "Fussy", "Daring", "Greedy", "Chatty"] };

  it("gives each face its trait", () => {
    expect(D6.map((face) => rollTrait(breed, scriptedDice([face])))).toEqual(breed.traits);
  });

  it("rerolls a second trait until it differs, for every pair of faces", () => {
    for (const [first, second] of PAIRS) {
      const spare = (first % 6) + 1;
      const trait = rollTrait(breed, scriptedDice([second, second, spare]), {
        besides: breed.traits[first - 1],
      });
      expect(trait).toBe(breed.traits[(first === second ? spare : second) - 1]);
    }
  });
});

const AREA = { name: "The fen", common: ["c"], uncommon: ["u"], rare: ["r"] };

describe("aspects.encounter", () => {
  it("reads all 36 rolls", () => {
    const signs = ["traces only", "traces only", "close by", "close by", "in plain sight", "in plain sight"];
    for (const [first, second] of PAIRS)
      expect(rollSighting(AREA, scriptedDice([first, second]))).toMatchObject({
        dwellerId: "cccuur"[first - 1],
        signs: signs[second - 1],
      });
  });

  it("gives each mon of a rarity one face of a die", () => {
    const area = { ...AREA, common: ["a", "b", "c"] };
    expect([1, 2, 3].map((face) => rollSighting(area, scriptedDice([1, 1, face])).dwellerId)).toEqual(
      area.common,
    );
  });
});

describe("aspects.area", () => {
  it.each([
    [{}, null],
    [{ common: [] }, "The fen is still a draft: it lists nothing common."],
    [{ uncommon: [], rare: [] }, "The fen is still a draft: it lists nothing uncommon or rare."],
  ])("with %j lacks: %s", (change, lack) => expect(areaLack({ ...AREA, ...change })).toBe(lack));
});
