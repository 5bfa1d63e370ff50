import { describe, expect, it } from "vitest";
import { seededDice } from "@/lib/rules/core/dice";
import { checkOption } from "@/lib/rules/core/options";
import { bareWorld } from "@/lib/rules/core/world";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { soakmod } from "@/lib/rules/soakmod";
import { blankForm, checkForm, pointsSpent } from "@/lib/rules/soakmod/form";
import { formLikeness } from "@/lib/rules/soakmod/likeness";
import { flatOdds } from "@/lib/rules/soakmod/odds";
import { tossDice } from "@/lib/rules/soakmod/options";
import { randomAttacks, randomDigimon } from "@/lib/rules/soakmod/random";
import { digimonKind, nextStage, partnerKind } from "@/lib/rules/soakmod/sheets";
import { faults } from "@/tests/support/in-short";
import { approvedSheet } from "@/tests/support/table";
import { read } from "../text/support";
import { form } from "./fight";

const OPTIONS = defaultOptions(soakmod);
const [CLAW, BOLT, JOLT] = form().attacks;
const rookie = (more) =>
  form({ stage: "Rookie", attack: 8, defense: 6, health: 6, agility: 5, attacks: [CLAW, BOLT], ...more });
const digimon = (more) => ({ name: "Kite", notes: "", forms: [rookie()], current: 0, wounds: 0, ...more });

describe("soakmod.sheet: a form's check", () => {
  const over = "f.stats: The Rookie stage allows 25 points, and this form uses 26.";
  const third = "f.attacks: The Rookie stage allows 2 attacks, and this form has 3.";
  const both = (line) => [[line], [line]];

  it.each([
    [{}, [], []],
    [{ name: " " }, ...both("error f.name: Name this form.")],
    [{ attack: 9 }, [`error ${over}`], [`hint ${over}`]],
    [{ attack: 7 }, ["hint f.stats: You can still spend 1 point."], []],
    [{ attack: 13, agility: 0 }, ...both("error f.agility: Agility is 0, and must be at least 1.")],
    [{ attacks: [] }, ...both("error f.attacks: Give this form an attack.")],
    [{ attacks: [CLAW, BOLT, JOLT] }, [`error ${third}`], [`hint ${third}`]],
    [{ attacks: [CLAW, { ...BOLT, name: " " }] }, ...both("error f.attacks.1: Name this attack.")],
  ])("of %j, where the stage binds and where it doesn't", (change, bound, free) => {
    expect([true, false].map((binding) => faults(checkForm(rookie(change), "f", OPTIONS, binding)))).toEqual([
      bound,
      free,
    ]);
  });

  it("only points out a stat of 1 under a higher house minimum, where the stage doesn't bind", () => {
    expect(faults(checkForm(rookie({ agility: 1 }), "f", { ...OPTIONS, lowestStat: 5 }, false))).toEqual([
      "hint f.agility: Agility is 1, and must be at least 5.",
    ]);
  });

  it("starts blank at the house's lowest stat", () => {
    expect(blankForm({ lowestStat: 2 })).toEqual({
      ...{ name: "", stage: "Rookie", size: "Small", flyer: false, locked: false },
      ...{
        attack: 2,
        defense: 2,
        health: 2,
        agility: 2,
        attacks: [{ name: "", range: "Melee", status: null }],
      },
    });
  });
});

describe("soakmod.sheet: a Digimon and its partner", () => {
  const unnamed = rookie({ name: " " });

  it.each([
    [{ name: " " }, ["error name: Name your Digimon."]],
    [{ forms: [rookie(), rookie()] }, ["error forms.1.name: Another form is called Testmon."]],
    [
      { forms: [unnamed, unnamed] },
      ["error forms.0.name: Name this form.", "error forms.1.name: Name this form."],
    ],
    [{ forms: [rookie(), rookie({ name: "Other" })], current: 1 }, []],
    [{ current: 1 }, ["error current: Pick the form that it is in now."]],
  ])("are checked (%#)", (change, problems) => {
    expect(faults(digimonKind.check(digimon(change), { options: OPTIONS, starting: true }))).toEqual(
      problems,
    );
  });

  it("need a partner's name, and keep all but the notes once approved", () => {
    expect(partnerKind.blank()).toEqual({ name: "", notes: "" });
    expect(faults(partnerKind.check({ name: " " }))).toEqual(["error name: Name your partner."]);
    expect(partnerKind.check(partnerKind.random(seededDice(1)))).toEqual([]);
    expect(partnerKind.withProse({ name: "Noor", notes: "" }, { name: "X", notes: "Tall" })).toEqual({
      name: "Noor",
      notes: "Tall",
    });
    expect(digimonKind.withProse(digimon({ wounds: 3 }), digimon({ notes: "Shy" }))).toEqual(
      digimon({ wounds: 3, notes: "Shy" }),
    );
  });

  it("are summed up by form and boxes left", () => {
    const summary = (more) => digimonKind.summary(digimon(more), OPTIONS);
    expect(summary({ wounds: 3 })).toEqual({
      line: "Testmon · Rookie · Small",
      bars: [{ label: "Boxes left", value: 5, max: 8 }],
    });
    expect(summary({ wounds: 9, forms: [rookie({ name: "", flyer: true })] })).toMatchObject({
      line: "Unnamed form · Rookie · Small · Flyer",
      bars: [{ value: 0 }],
    });
    expect(partnerKind.summary()).toEqual({ line: "Human partner" });
  });

  it.each([
    [["Champion", "Fresh"], "Ultimate"],
    [["Mega"], "Mega"],
  ])("after %j reach for %s", (stages, next) => {
    expect(nextStage({ forms: stages.map((stage) => ({ stage })) })).toBe(next);
  });

  it("look like the form that they are in, known by how its name ends", () => {
    const data = digimon({
      forms: [rookie({ name: "Black Agumon" }), rookie({ name: "Agumonster", flyer: true })],
    });
    const likenesses = [
      { species: "Black Agumon", emblem: "velociraptor", words: [] },
      { species: "Agumonster", emblem: undefined, words: ["wing"] },
    ];
    expect([digimonKind.likeness(data), digimonKind.likeness(data, "Agumonster")]).toEqual(likenesses);
    expect(soakmod.species(bareWorld(null, OPTIONS, [approvedSheet("kite", "digimon", data)]))).toEqual(
      likenesses,
    );
    expect(formLikeness(rookie({ name: "Seadramon" })).emblem).toBe("sea-serpent");
  });

  it("at random have a small Rookie and a larger Champion, with every point spent", () => {
    const all = Array.from({ length: 30 }, (_, seed) => randomDigimon(seededDice(seed), OPTIONS).forms);
    const of = (index, read) => new Set(all.map((forms) => read(forms[index])));
    expect([of(0, pointsSpent), of(1, pointsSpent)]).toEqual([new Set([25]), new Set([40])]);
    expect(of(0, ({ size }) => size)).toEqual(new Set(["Tiny", "Small", "Medium"]));
    expect(of(1, ({ size }) => size)).toEqual(new Set(["Medium", "Large", "Huge"]));
  });

  it("at random alternate Melee and Ranged, and have a status or wings on the lowest draw only", () => {
    const always = (draw) => ({ below: (bound) => Math.min(draw, bound - 1) });
    expect(randomAttacks(always(0), "Moss", 3)).toEqual([
      { name: "Moss Claw", range: "Melee", status: "Stun" },
      { name: "Moss Breath", range: "Ranged", status: "Stun" },
      { name: "Moss Fang", range: "Melee", status: "Stun" },
    ]);
    expect(randomAttacks(always(1), "Moss", 1)[0].status).toBeNull();
    expect([0, 1].map((draw) => randomDigimon(always(draw), OPTIONS).forms[0].flyer)).toEqual([true, false]);
  });
});

describe("Soakmod's house dice", () => {
  const check = (id, text) =>
    checkOption(
      soakmod.options.find((each) => each.id === id),
      text,
    )?.refused;

  it.each([
    ["initiativeDice", "5", undefined],
    ["initiativeDice", "lots", expect.stringContaining("isn't dice")],
    ["clashDice", "1d20", undefined],
    ["clashDice", "lots", expect.stringContaining("isn't dice")],
    ["clashDice", "5", "Clash dice: Use dice, such as 3d6: a tie must be able to break."],
    ["tossDamage", "2d4+ SIZE ", undefined],
    ["tossDamage", "size", expect.stringContaining("isn't dice")],
  ])("%s: %s", (id, text, cause) => {
    expect(check(id, text)).toEqual(cause);
  });

  it("soakmod.toss: add the size only where they say so, and count a total below 0 as 0", () => {
    const formula = { count: 1, sides: 6, bonus: -2 };
    expect(tossDice(OPTIONS, "Huge")).toEqual({ formula, size: 5 });
    expect(tossDice({ ...OPTIONS, tossDamage: "1d6-2" }, "Huge")).toEqual({ formula, size: 0 });
    expect(flatOdds(formula, -2)).toEqual({ chance: expect.closeTo(2 / 6), average: expect.closeTo(3 / 6) });
    expect(flatOdds(formula, 1)).toEqual({ chance: expect.closeTo(5 / 6), average: expect.closeTo(15 / 6) });
  });
});

describe("soakmod.opponents", () => {
  const { opponents } = soakmod;
  const make = (kind, strength, options = OPTIONS) =>
    opponents.make({ kind, strength }, { options }, seededDice(1));
  const stats = ({ attack, defense, health, agility }) => [attack, defense, health, agility];

  // A Rookie has 21 points beyond the 1 in each stat.
  it.each([
    ["Brawler", "Small", [12, 4, 6, 3], false],
    ["Guardian", "Medium", [7, 9, 7, 2], false],
    ["Scout", "Tiny", [9, 4, 4, 8], false],
    ["Flyer", "Small", [10, 4, 5, 6], true],
    ["Gazimon", "Small", [8, 6, 6, 5], false],
  ])("makes a Rookie %s that is %s, with %j", (name, size, points, flyer) => {
    const { kind, data } = make(name, 3);
    expect([kind, data]).toMatchObject([
      "digimon",
      { name, current: 0, wounds: 0, forms: [{ name, stage: "Rookie", size, flyer }] },
    ]);
    expect([stats(data.forms[0]), data.forms[0].attacks.length]).toEqual([points, 2]);
  });

  it("keeps sizes within the five, and stats above the house's lowest", () => {
    expect([make("Scout", 1), make("Guardian", 6)].map(({ data }) => data.forms[0].size)).toEqual([
      "Tiny",
      "Huge",
    ]);
    expect(stats(make("Brawler", 1, { ...OPTIONS, lowestStat: 3 }).data.forms[0])).toEqual([3, 3, 3, 3]);
  });

  it("offers five styles and six stages", () => {
    expect(opponents.kinds()).toEqual(["All-rounder", "Brawler", "Guardian", "Scout", "Flyer"]);
    expect(opponents.strengths()).toMatchObject({ label: "Stage", least: 1, most: 6, usual: 3 });
  });

  it("scales every form's points, and copies one unhurt", () => {
    const sheet = approvedSheet(
      "x",
      "digimon",
      digimon({ wounds: 2, forms: [rookie({ attack: 12, defense: 4, health: 4, agility: 2 })] }),
    );
    const doubled = opponents.scaled(sheet, 2, OPTIONS);
    expect([stats(doubled.forms[0]), doubled.wounds]).toEqual([[23, 8, 8, 5], 0]);
    expect(opponents.scaled(sheet, 1, OPTIONS)).toEqual(sheet.data);
    expect(opponents.strengthOf(sheet)).toBe("22 points");
    expect(opponents.another(sheet)).toEqual({ ...sheet.data, wounds: 0 });
    expect(opponents.another({ kind: "partner", data: {} })).toBeUndefined();
  });
});

describe("soakmod.sheet, pasted", () => {
  const paste = (attacks, more = "") =>
    read(
      "soakmod",
      `Name: Kite\nForm: Gust\nStage: Fresh\nSize: Tiny\nStats: Attack 2, Defense 1, Health 1, Agility 1\nAttacks: ${attacks}${more}`,
    );

  it.each(["Claw", "Claw (Stun)", "Claw (Melee, Loud)", "Claw (Ranged, Stun, Loud)"])(
    "says how to write “%s”",
    (attack) => {
      expect(paste(attack).said[0]).toBe(
        "6: Write “Claw” with Melee or Ranged, and Stun or Paralysis if it has one: “Claw (Melee, Stun)”.",
      );
    },
  );

  it("takes the form that is marked as current, and puts a form's fault on its own line", () => {
    const second =
      "\nForm: Gale\nStage: Fresh\nSize: Tiny\nStats: Attack 2, Defense 1, Health 1, Agility 1\nAttacks: A (Melee), B (Melee)\nCurrent form: ";
    const { data, said } = paste("Claw (stun, ranged)", `${second}yes`);
    expect(data[0]).toMatchObject({
      current: 1,
      forms: [{ attacks: [{ range: "Ranged", status: "Stun" }] }, { name: "Gale" }],
    });
    expect(said).toEqual(["11: The Fresh stage allows 1 attack, and this form has 2."]);
    expect(paste("Claw (Melee)", `${second}no`).data[0].current).toBe(0);
  });
});
