import { parseFormula, type DiceFormula } from "../core/notation";
import type { Options, OptionSpec } from "../core/options";
import { isRefusal, refuse, type Refusal } from "../core/refusal";
import { SIZES, STAGES, type Size, type Stage } from "./vocabulary";

export interface StageLimits {
  points: number;
  boxes: number;
  attacks: number;
}

export const MAX_ATTACKS = 8;

export const STAGE_DEFAULTS: Record<Stage, StageLimits> = {
  Fresh: { points: 5, boxes: 0, attacks: 1 },
  "In-Training": { points: 15, boxes: 1, attacks: 2 },
  Rookie: { points: 25, boxes: 2, attacks: 2 },
  Champion: { points: 40, boxes: 5, attacks: 3 },
  Ultimate: { points: 55, boxes: 7, attacks: 4 },
  Mega: { points: 70, boxes: 10, attacks: 5 },
};

export const SIZE_DEFAULTS: Record<Size, number> = { Tiny: -2, Small: 0, Medium: 1, Large: 3, Huge: 5 };

const WITH_SIZE = /\s*\+\s*size\s*$/i;

function stageOptions(stage: Stage): OptionSpec[] {
  const number = (key: keyof StageLimits, label: string, min: number, max: number): OptionSpec => ({
    id: `stages.${stage}.${key}`,
    rule: "soakmod.sheet",
    group: `${stage} stage`,
    label: `${stage}: ${label}`,
    kind: "number",
    initial: STAGE_DEFAULTS[stage][key],
    min,
    max,
  });
  return [
    number("points", "stat points", 4, 200),
    number("boxes", "wound boxes beyond Health", 0, 50),
    number("attacks", "attacks", 1, MAX_ATTACKS),
  ];
}

function checkDice(text: string, rule: string): Refusal | undefined {
  const formula = parseFormula(text, rule);
  return isRefusal(formula) ? formula : undefined;
}

function checkClashDice(text: string): Refusal | undefined {
  const formula = parseFormula(text, "soakmod.clash");
  if (isRefusal(formula)) return formula;
  if (formula.count === 0)
    return refuse("soakmod.clash", "Use dice, such as 3d6: a tie must be able to break.");
}

export const OPTIONS: OptionSpec[] = [
  {
    id: "successOn",
    rule: "soakmod.roll",
    group: "Dice",
    label: "A die succeeds on",
    kind: "pick",
    values: [
      { value: "5", label: "5 or 6" },
      { value: "4", label: "4, 5 or 6" },
      { value: "6", label: "6 only" },
    ],
  },
  {
    id: "initiativeDice",
    rule: "soakmod.order",
    group: "Dice",
    label: "Initiative dice",
    kind: "text",
    initial: "3d6",
    check: (text) => checkDice(text, "soakmod.order"),
  },
  {
    id: "clashDice",
    rule: "soakmod.clash",
    group: "Clashes",
    label: "Clash dice",
    kind: "text",
    initial: "3d6",
    check: checkClashDice,
  },
  {
    id: "struggleBonus",
    rule: "soakmod.clash",
    group: "Clashes",
    label: "Bonus for struggling",
    kind: "number",
    initial: 2,
    min: 0,
    max: 20,
  },
  {
    id: "tossDamage",
    rule: "soakmod.toss",
    group: "Clashes",
    label: "Toss damage",
    hint: "Any dice. End with “+ size” to add the tosser's size modifier.",
    kind: "text",
    initial: "1d6-2 + size",
    check: (text) => checkDice(text.replace(WITH_SIZE, ""), "soakmod.toss"),
  },
  {
    id: "slam",
    rule: "soakmod.slam",
    group: "Clashes",
    label: "Slam damage",
    kind: "pick",
    values: [
      { value: "table", label: "From the author's table" },
      { value: "formula", label: "From the difference of the size modifiers" },
    ],
  },
  ...SIZES.map((size): OptionSpec => ({
    id: `sizeModifiers.${size}`,
    rule: "soakmod.size",
    group: "Size modifiers",
    label: `${size} size modifier`,
    kind: "number",
    initial: SIZE_DEFAULTS[size],
    min: -20,
    max: 20,
  })),
  {
    id: "lowestStat",
    rule: "soakmod.sheet",
    group: "Every stage",
    label: "Lowest stat",
    kind: "number",
    initial: 1,
    min: 1,
    max: 10,
  },
  ...STAGES.flatMap(stageOptions),
];

export function stageLimits(options: Options, stage: Stage): StageLimits {
  const read = (key: keyof StageLimits): number => Number(options[`stages.${stage}.${key}`]);
  return { points: read("points"), boxes: read("boxes"), attacks: read("attacks") };
}

export function sizeModifier(options: Options, size: Size): number {
  return Number(options[`sizeModifiers.${size}`]);
}

/** The house rules were checked when they were saved. */
function savedDice(text: string): DiceFormula {
  const formula = parseFormula(text);
  if (isRefusal(formula)) throw new Error(formula.refused);
  return formula;
}

export function diceOption(options: Options, id: "clashDice" | "initiativeDice"): DiceFormula {
  return savedDice(String(options[id]));
}

/** soakmod.toss: the dice, and what the tosser's size adds to them. */
export function tossDice(options: Options, tosser: Size): { formula: DiceFormula; size: number } {
  const text = String(options.tossDamage);
  return {
    formula: savedDice(text.replace(WITH_SIZE, "")),
    size: WITH_SIZE.test(text) ? sizeModifier(options, tosser) : 0,
  };
}
