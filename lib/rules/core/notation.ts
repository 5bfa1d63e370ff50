import type { Dice } from "./dice";
import { refuse, type Refusal } from "./refusal";
import { signed, sum } from "./words";

/** The dice that rules are written in: `2d4`, `1d6-2`, `d3`, or a flat number. */
export interface DiceFormula {
  count: number;
  sides: number;
  bonus: number;
}

const LIMITS = { count: 50, sides: 100, bonus: 1000 };

export function parseFormula(text: string, rule: string | null = null): DiceFormula | Refusal {
  const tidy = text.trim().toLowerCase().replace(/[−–]/g, "-").slice(0, 40);
  const flat = /^\d+$/.test(tidy);
  const match = /^(\d*) ?d ?(\d+)(?: ?([+-]) ?(\d+))?$/.exec(tidy);
  if (!flat && !match) {
    return refuse(rule, `“${tidy}” isn't dice. Write a number, or dice such as 2d4, d6 or 1d6-2.`);
  }
  const formula = match
    ? {
        count: Number(match[1] || 1),
        sides: Number(match[2]),
        bonus: Number(`${match[3] ?? ""}${match[4] ?? 0}`),
      }
    : { count: 0, sides: 6, bonus: Number(tidy) };
  if (match && (formula.count < 1 || formula.count > LIMITS.count)) {
    return refuse(rule, `Roll from 1 to ${LIMITS.count} dice, not ${formula.count}.`);
  }
  if (formula.sides < 2 || formula.sides > LIMITS.sides) {
    return refuse(rule, `A die has from 2 to ${LIMITS.sides} sides, not ${formula.sides}.`);
  }
  if (Math.abs(formula.bonus) > LIMITS.bonus)
    return refuse(rule, `Add or take away at most ${LIMITS.bonus}.`);
  return { count: formula.count, sides: formula.sides, bonus: formula.bonus || 0 };
}

export function formulaText({ count, sides, bonus }: DiceFormula): string {
  if (count === 0) return String(bonus);
  return `${count}d${sides}${bonus === 0 ? "" : signed(bonus)}`;
}

/** The total may be below 0: the rule that rolls decides what that means. */
export function rollFormula(
  dice: Dice,
  formula: DiceFormula,
  purpose: string,
): { faces: number[]; total: number } {
  const faces = formula.count === 0 ? [] : dice.roll(formula.count, formula.sides, purpose);
  return { faces, total: sum(faces) + formula.bonus };
}

/** The most that may be said of what can still fail. */
export const NEARLY_SURE = 1 - Number.EPSILON;

/** Every total with its exact chance, lowest first. */
export function distribution({ count, sides, bonus }: DiceFormula): { total: number; chance: number }[] {
  let chances = [1];
  for (let die = 0; die < count; die++) {
    const next = new Array<number>(chances.length + sides - 1).fill(0);
    chances.forEach((chance, index) => {
      for (let face = 0; face < sides; face++)
        next[index + face] = (next[index + face] ?? 0) + chance / sides;
    });
    chances = next;
  }
  return chances.map((chance, index) => ({ total: count + index + bonus, chance }));
}

/** A sum of chances drifts by rounding, so it is taken as a share of the whole: what can't fail is exactly 1. */
export function chanceThat(
  spread: { total: number; chance: number }[],
  holds: (total: number) => boolean,
): number {
  let [yes, no] = [0, 0];
  for (const { total, chance } of spread) {
    if (holds(total)) yes += chance;
    else no += chance;
  }
  return no === 0 ? Number(yes > 0) : Math.min(yes / (yes + no), NEARLY_SURE);
}
