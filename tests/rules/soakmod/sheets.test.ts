import { describe, expect, it } from "vitest";
import { seededDice } from "@/lib/rules/core/dice";
import { checkOption } from "@/lib/rules/core/options";
import { errorsIn } from "@/lib/rules/core/sheet";
import { bareWorld } from "@/lib/rules/core/world";
import { defaultOptions } from "@/lib/rules/play/line-up";
import { soakmod } from "@/lib/rules/soakmod";
import { blankForm, woundBoxes } from "@/lib/rules/soakmod/form";
import { digimonKind } from "@/lib/rules/soakmod/sheets";
import { form } from "./fight";

const options = defaultOptions(soakmod);
const context = (more = {}) => ({ options, starting: true, npc: false, ...more });
const attacks = (count) => Array(count).fill(form().attacks[0]);
const errors = (first, more) => {
  const data = { name: "Kite", notes: "", forms: [form(first)], current: 0, wounds: 0 };
  return errorsIn(digimonKind.check(data, context(more))).map(({ field }) => field);
};

describe("soakmod.sheet", () => {
  it.each([
    ["Fresh", 5, 0, 1],
    ["In-Training", 15, 1, 2],
    ["Rookie", 25, 2, 2],
    ["Champion", 40, 5, 3],
    ["Ultimate", 55, 7, 4],
    ["Mega", 70, 10, 5],
  ])("%s has %i points, %i more boxes and %i attacks", (stage, points, boxes, most) => {
    const full = { stage, attack: points - 3, defense: 1, health: 1, attacks: attacks(most) };
    expect(errors(full)).toEqual([]);
    expect(errors({ ...full, health: 2, attacks: attacks(most + 1) })).toEqual([
      "forms.0.stats",
      "forms.0.attacks",
    ]);
    expect(woundBoxes(form(full), options)).toBe(1 + boxes);
  });
  it("needs each stat to be at least 1, even of an NPC, whom the stage doesn't bind", () => {
    expect(errors({ defense: 0 }, { starting: false, npc: true })).toEqual(["forms.0.defense"]);
  });
  it("follows the GM's numbers, and still runs every other check", () => {
    const raised = defaultOptions(soakmod, { "stages.Rookie.points": 33 });
    expect(errors({ stage: "Rookie" }, { options: raised })).toEqual(["forms.0.attacks"]);
  });
  it("saves a blank draft, and names what it lacks", () => {
    const blank = digimonKind.schema.parse(digimonKind.blank(options));
    expect(blank.forms).toEqual([blankForm(options)]);
    expect(errorsIn(digimonKind.check(blank, context())).map(({ message }) => message)).toEqual([
      "Name your Digimon.",
      "Name this form.",
      "Name this attack.",
    ]);
  });
  it("makes legal random builds and samples", () => {
    const dice = seededDice(1);
    const effects = soakmod.sample({ id: "gm" }, bareWorld(dice, options));
    const samples = effects.filter(({ sheet }) => sheet?.kind === "digimon").map(({ sheet }) => sheet.data);
    const builds = Array.from({ length: 50 }, () => digimonKind.random(dice, context()));
    expect([...samples, ...builds].flatMap((data) => digimonKind.check(data, context()))).toEqual([]);
  });
  it.each([
    ["clashDice", "7", /a tie must be able to break/],
    ["clashDice", "lots", /such as 2d4/],
    ["tossDamage", "size", /isn't dice/],
  ])("refuses the house rule %s = %s", (id, text, reason) => {
    expect(
      checkOption(
        soakmod.options.find((spec) => spec.id === id),
        text,
      ).refused,
    ).toMatch(reason);
  });
});
