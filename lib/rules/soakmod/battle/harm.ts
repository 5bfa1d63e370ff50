import { formulaText, rollFormula, type DiceFormula } from "../../core/notation";
import { sum } from "../../core/words";
import { slamDamage } from "../slam";
import { happening, named, type Total } from "./events";
import { isOut } from "./scene";
import type { Fighter, State, Step } from "./types";

export function rollTotal(step: Step, formula: DiceFormula, adds: Total["adds"], purpose: string): Total {
  const { faces, total } = rollFormula(step.world.dice, formula, purpose);
  return { dice: formulaText(formula), faces, adds, total: total + sum(adds.map(({ amount }) => amount)) };
}

export function wound(fighter: Fighter, damage: number, step: Step): void {
  fighter.wounds = Math.min(fighter.boxes, fighter.wounds + damage);
  if (isOut(fighter)) step.emit(happening("out", fighter));
}

/** The damage of a fall or a toss, which never heals. */
export function impact(
  fighter: Fighter,
  cause: "fall" | "toss",
  roll: Total,
  rule: string,
  step: Step,
): void {
  const damage = Math.max(0, roll.total);
  step.emit({ type: "impact", rules: [rule, "soakmod.size"], cause, who: named(fighter), roll, damage });
  wound(fighter, damage, step);
}

export function slam(state: State, slammer: Fighter, victim: Fighter, rule: string, step: Step): void {
  const damage = slamDamage(state.options, slammer.form.size, victim.form.size);
  step.emit({
    type: "slam",
    rules: ["soakmod.slam", rule],
    who: named(victim),
    slammer: slammer.name,
    sizes: [slammer.form.size, victim.form.size],
    damage,
  });
  wound(victim, damage, step);
}
