import { describe, expect, it } from "vitest";
import { seededDice } from "@/lib/rules/core/dice";
import { checkOption } from "@/lib/rules/core/options";
import { errorsIn } from "@/lib/rules/core/sheet";
import { spheres } from "@/lib/rules/spheres";
import { STARTER_CATALOGUE } from "@/lib/rules/spheres/catalogue";
import { halvesFor } from "@/lib/rules/spheres/league/story-award";
import { drawBracket } from "@/lib/rules/spheres/pool/tournament";
import { attributesOf, priceOf, spentOn, totalPoints } from "@/lib/rules/spheres/sheets/build";
import { checkBuild } from "@/lib/rules/spheres/sheets/check";
import { comparison } from "@/lib/rules/spheres/sheets/scale";
import { A, build } from "./fight";

const TERMS = {
  ...{
    kind: "character",
    catalogue: STARTER_CATALOGUE,
    draft: true,
    movingIn: false,
    parentClass: null,
    barred: null,
  },
  limit: { points: 30, rule: "spheres.start", because: "there are 30" },
};
const broken = (data, terms) =>
  errorsIn(checkBuild({ ...data, name: "Wick" }, { ...TERMS, ...terms })).map(({ rule }) => rule);

describe("spheres.classes", () => {
  it("figures the price on all levels together", () => {
    const prices = (classId) =>
      [1, 2, 3].map((level) => priceOf({ price: 3, colour: "Black" }, level, classId));
    expect([prices("hunter"), prices("free"), prices("tamer")]).toEqual([
      [2, 3, 5],
      [3, 6, 9],
      [6, 12, 18],
    ]);
  });

  it.each([
    ["tamer", [8, 4, 4, 2]],
    ["hunter", [2, 4, 4, 8]],
    ["free", [4, 2, 4, 8]],
    ["wild", [8, 2, 4, 4]],
  ])("prices Black, Green, Red and White for a %s", (classId, prices) => {
    expect(
      ["Black", "Green", "Red", "White"].map((colour) => priceOf({ price: 4, colour }, 1, classId)),
    ).toEqual(prices);
  });

  it("refuses a draft with a forged price, or another class's", () => {
    const data = build([1, 1, 1, 1], { evolution: 1 }, "tamer");
    expect(broken({ ...data, class: "hunter" })).toEqual(["spheres.abilities"]);
    expect(broken(data, { kind: "support", parentClass: "hunter" })).toEqual(["spheres.classes"]);
  });
});

describe("spheres.attributes", () => {
  it("gives 100 HP or 10 of another for a point, and 1 for none", () => {
    expect(attributesOf(build([2, 3, 0, 1]))).toEqual({ hp: 200, attack: 30, defense: 1, speed: 10 });
    expect(totalPoints(build([0, 0, 0, 0]))).toBe(1);
  });

  it("keeps a Tamer's own at 1", () => {
    expect(broken({ ...A, class: "tamer" })).toEqual(["spheres.attributes"]);
  });

  it("compares each value with something known", () => {
    expect([comparison("attack", 10), comparison("defense", 310), comparison("speed", 1000)]).toEqual([
      "like a handgun",
      "beyond a tank",
      "like the speed of sound",
    ]);
  });

  it.each([
    ["hp", 400, "like a typical superhero"],
    ["hp", 600, "like the mightiest superheroes"],
    ["hp", 1000, "like the mightiest superheroes"],
    ["hp", 1100, "beyond the mightiest superheroes"],
    ["hp", 9000, "like a god"],
    ["defense", 300, "like a tank"],
  ])("keeps to the source's bands: %s %i is %s", (attribute, value, words) => {
    expect(comparison(attribute, value)).toBe(words);
  });
});

describe("spheres.start", () => {
  it.each(spheres.sheetKinds)("makes legal random builds of a $label", (kind) => {
    const dice = seededDice(3);
    const extra = { ...TERMS, kind: kind.id, parentClass: kind.parentKinds ? "tamer" : null };
    for (let count = 0; count < 50; count++) {
      const data = kind.schema.parse(kind.random(dice, { extra }));
      expect(errorsIn(kind.check(data, { extra }))).toEqual([]);
      expect(spentOn(data)).toBe(kind.id === "character" && data.class === "tamer" ? 0 : 30);
    }
  });
});

describe("spheres.castes and spheres.marks", () => {
  it("come with a veteran, never with a new sheet, and Marks never with an NPC", () => {
    const data = { ...A, caste: "Queen", marks: [{ count: 2, cause: "Long ago" }] };
    expect(broken(data)).toEqual(["spheres.castes", "spheres.marks"]);
    expect(broken(data, { movingIn: true })).toEqual([]);
    expect(broken(data, { movingIn: true, kind: "npc" })).toEqual(["spheres.marks"]);
  });
});

describe("spheres.writing-reward", () => {
  it("is a half from 650 words, and a whole from 1,400", () => {
    expect([649, 650, 1399, 1400, 9000].map(halvesFor)).toEqual([0, 1, 1, 2, 2]);
  });
});

describe("spheres.weekly-reset", () => {
  it.each([
    ["UTC-08:00", true],
    ["Europe/Berlin", true],
    ["Mars/Olympus", false],
    ["UTC+25:00", false],
    ["PST", false],
  ])("takes %s as a zone: %s", (zone, valid) => {
    expect(
      checkOption(
        spheres.options.find(({ id }) => id === "resetZone"),
        zone,
      ) === undefined,
    ).toBe(valid);
  });
});

describe("spheres.tournament", () => {
  it.each([1, 2, 3, 5, 8, 12])("draws each of %i entrants once, with no match of two byes", (count) => {
    const entrants = Array.from({ length: count }, (_, index) => `e${index}`);
    const rounds = drawBracket(entrants, seededDice(count));
    expect(
      rounds[0]
        .flatMap(({ pair }) => pair)
        .filter(Boolean)
        .sort(),
    ).toEqual(entrants.toSorted());
    expect(rounds[0].every(({ pair }) => pair[0] !== null)).toBe(true);
    expect([rounds.length, rounds.at(-1).length]).toEqual([Math.max(1, Math.ceil(Math.log2(count))), 1]);
  });
});
