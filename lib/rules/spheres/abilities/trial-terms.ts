import type { Options } from "../../core/options";
import type { Ability } from "../catalogue";

export const TRIAL_BATTLES = 400;

export interface AbilityTrial {
  ability: Ability;
  level: number;
  /** Combatants on each side. */
  size: number;
  options: Options;
}

/** `won` is whether the side with the ability did, and null for a draw. */
export interface TrialResult {
  won: boolean | null;
  rounds: number;
}

/** What the ability costs at its list price, and each combatant in all: enough that it is at most a third. */
export function pointsOfTrial({ ability, level }: AbilityTrial): { cost: number; total: number } {
  const cost = ability.price * level;
  return { cost, total: Math.max(20, cost * 3) };
}
