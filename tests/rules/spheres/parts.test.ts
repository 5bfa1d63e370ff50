import { describe, expect, it } from "vitest";
import { pickOne, seededDice } from "@/lib/rules/core/dice";
import { checkParts } from "@/lib/rules/spheres/abilities/check";
import { tryAbility } from "@/lib/rules/spheres/abilities/trial";
import { stanceTable } from "@/lib/rules/spheres/battle/preview";
import { effectText } from "@/lib/rules/spheres/abilities/workings";
import { shortened, speltOut, STARTER_CATALOGUE } from "@/lib/rules/spheres/catalogue";
import { withLevel } from "@/lib/rules/spheres/sheets/build";
import { ATTRIBUTES } from "@/lib/rules/spheres/vocabulary";
import { A, B, ability, armed, fight, made, normal, part, strong, counter, using } from "./fight";
import { CHANGES, TARGETS, tidied, TIMES } from "@/lib/rules/spheres/abilities/parts";

const against = (parts, right) => armed(made(...parts), { right });
const trade = { A: normal("B"), B: normal("A") };

describe("spheres.parts", () => {
  it("runs an action's parts in order on one target, past its Defense and its Counter", () => {
    const table = against([part("action", "enemy", "damage", 30), part("action", "self", "damage", 5)]);
    table.round({ A: using("made", { target: "B" }), B: counter("A", "Normal") });
    expect([...table.hp("A", "B"), table.get("A").dealt]).toEqual([280, 340, 60]);
  });

  it("changes an attribute for its rounds, and doesn't count twice", () => {
    const table = against([part("action", "enemy", "lower", 25, { attribute: "defense", rounds: 1 })]);
    const weaken = { A: using("made", { target: "B" }) };
    table
      .round(weaken)
      .round(weaken)
      .round({ A: normal("B") });
    expect(table.hp("B")).toEqual([370]);
    expect(table.round({ A: normal("B") }).hp("B")).toEqual([350]);
    expect(table.text()).toContain("Made wears off B.");
  });

  it.each([
    ["always", "self", "raise", 25, [290, 360]],
    ["start", "enemies", "damage", 25, [290, 330]],
    ["roundEnd", "enemies", "damage", 5, [290, 370]],
    ["hits", "enemy", "lower", 25, [300, 380]],
    ["struck", "enemy", "damage", 4, [290, 372]],
    ["struck", "self", "heal", 3, [296, 380]],
  ])("acts %s on %s: %s", (when, whom, change, amount, hp) => {
    expect(
      against([part(when, whom, change, amount)])
        .round(trade)
        .hp("A", "B"),
    ).toEqual(hp);
  });

  it("rests while it is Disabled", () => {
    const table = against([part("always", "self", "raise", 50)], {
      C: withLevel({ ...B, points: { ...B.points, speed: 9 } }, ability("disable"), 1),
    });
    table.round({ A: normal("B"), C: using("disable", { target: "A", which: "made" }) });
    expect(table.hp("B")).toEqual([380]);
  });

  it("never sets one part off by another", () => {
    const thorns = made(part("struck", "enemy", "damage", 1), part("hits", "enemies", "damage", 1));
    const table = fight(
      { A: withLevel(A, thorns, 1) },
      { B: withLevel(B, thorns, 1) },
      { catalogue: [thorns] },
    );
    expect(table.round(trade).hp("A", "B")).toEqual([288, 378]);
  });

  it("keeps a tenth of an attribute, however far it is lowered", () => {
    expect(against([part("start", "enemies", "lower", 100, { attribute: "hp" })]).hp("B")).toEqual([40]);
  });

  it("shows in the table of stances, and leaves the fighters as they were", () => {
    const table = against([part("struck", "enemy", "damage", 4), part("hits", "enemy", "lower", 10)]);
    const before = JSON.stringify(table.state);
    expect(stanceTable(table.state.options, table.get("A"), table.get("B"))[1].cells[1]).toEqual({
      deals: 28,
      takes: 4,
    });
    expect(JSON.stringify(table.state)).toBe(before);
  });

  it("reads back as rules text", () => {
    const venom = made(
      part("hits", "enemy", "lower", 10, { attribute: "speed", rounds: 2 }),
      part("action", "enemies", "damage", 15),
    );
    expect(effectText(venom, 2)).toBe(
      "Action: every enemy loses 30 HP, whatever its Defense. When its attack does damage: the one that it hit has Speed 20% lower for this round and 2 more.",
    );
  });

  it.each(STARTER_CATALOGUE)("makes $name of one part, and stores it as before", (starter) => {
    const spelt = speltOut(starter);
    expect([spelt.parts.length, checkParts(spelt.parts), shortened(spelt)]).toEqual([1, undefined, starter]);
  });

  it.each([
    [[part("always", "self", "heal", 5)], /“Restore HP” can't act always/],
    [[part("roundEnd", "enemy", "damage", 5)], /can't be on an enemy if it acts at the end of each round/],
    [[part("hits", "self", "raise", 5, { attribute: "chosen" })], /Only an action/],
    [[part("action", "self", "raise", 101)], /Percent a level runs from 1 to 100, not 101/],
    [[part("action", "ally", "heal", 5), part("action", "enemy", "damage", 5)], /not at both/],
    [[part("action", "ally", "fusion"), part("action", "self", "heal", 5)], /whole action/],
    [Array(2).fill(part("action", "self", "evolution")), /twice/],
    [Array(2).fill(part("action", "enemy", "disable", 1)), /“Switch an ability off” is in it twice/],
    [Array(7).fill(part("action", "self", "heal", 5)), /at most 6 parts, not 7/],
  ])("refuses what can't be run: %#", (parts, why) => expect(checkParts(parts).refused).toMatch(why));

  it("ends every battle with any ability that passes the check", () => {
    const dice = seededDice(5);
    const anyPart = () =>
      part(pickOne(dice, TIMES), pickOne(dice, TARGETS), pickOne(dice, CHANGES), 1 + dice.below(100), {
        attribute: pickOne(dice, [...ATTRIBUTES, "chosen"]),
        rounds: dice.below(3),
      });
    for (let tried = 0; tried < 100; tried++) {
      const parts = [];
      for (const wanted = 1 + dice.below(4); parts.length < wanted;) {
        const next = tidied(anyPart());
        if (!checkParts([...parts, next])) parts.push(next);
      }
      const { rounds } = tryAbility(
        { ability: made(...parts), level: 1 + dice.below(3), size: 1 + dice.below(2), options: {} },
        dice,
      );
      expect(rounds, JSON.stringify(parts)).toBeLessThan(200);
    }
  });

  it("tells a strong ability from a useless one in a trial", () => {
    const wins = (...parts) => {
      const dice = seededDice(1);
      return Array.from({ length: 40 }, () =>
        tryAbility({ ability: { ...made(...parts), price: 5 }, level: 1, size: 1, options: {} }, dice),
      ).filter(({ won }) => won).length;
    };
    expect(wins(part("action", "enemy", "damage", 400))).toBeGreaterThan(32);
    expect(wins(part("action", "enemy", "damage", 1))).toBeLessThan(16);
  });
});

describe("spheres.marks", () => {
  const penalties = [
    { from: 2, grows: true, parts: [part("always", "self", "lower", 10)] },
    { from: 4, grows: false, parts: [part("roundEnd", "self", "damage", 7)] },
  ];

  it.each([
    [1, [300, 340]],
    [2, [300, 348]],
    [4, [293, 364]],
  ])("has the penalties of %i Marks", (count, hp) => {
    const table = fight({ A: { ...A, marks: [{ count, cause: "" }] } }, { B }, { penalties });
    expect(table.round({ A: strong("B") }).hp("A", "B")).toEqual(hp);
  });
});
