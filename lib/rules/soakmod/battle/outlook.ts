import { percent } from "../../core/words";
import type { Attack } from "../form";
import { attackOdds, type Odds } from "../odds";
import { attackPool, defensePool, hasCrash, type Pool } from "../pools";
import type { Range, Style } from "../vocabulary";
import { clashOf } from "./scene";
import type { Figure, Scene, View } from "./types";

export interface Pools {
  offense: Pool;
  /** Null under Crash. */
  defense: Pool | null;
  clashAttack: boolean;
}

/** The same pools serve the preview, the computer player and the roll. */
export function poolsFor(
  scene: Pick<Scene, "clashes">,
  attacker: Figure,
  target: Figure,
  style: Style,
  range: Range,
): Pools {
  const offense = attackPool(attacker.form.attack, style, range, attacker.inAir);
  if (hasCrash(style)) return { offense, defense: null, clashAttack: false };
  const clashAttack = clashOf(scene, attacker)?.held === target.id;
  const defense = defensePool(target.form.defense, target.guard, target.statuses, clashAttack);
  return { offense, defense, clashAttack };
}

export function oddsOf(view: View, { offense, defense }: Pools): Odds {
  return attackOdds(offense.dice, defense?.dice ?? 0, Number(view.options.successOn));
}

export const COSTS: Partial<Record<Style, string>> = {
  "all-out": "Halves your Defense",
  charge: "Closes in, with no defense roll",
  fallback: "Moves you away",
  "point-blank": "No defense roll",
};

/** The likely result, in few enough words for a button. */
export function gistOf(view: View, self: Figure, style: Style, target: Figure, attack: Attack): string {
  const { chance, average } = oddsOf(view, poolsFor(view.board, self, target, style, attack.range));
  return `${percent(chance)} to damage ${target.name} · ${COSTS[style] ?? `${average.toFixed(1)} on average`}`;
}
