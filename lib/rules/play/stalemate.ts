import type { AnyBattle } from "../core/battle/define";
import type { BattleState } from "../core/battle/types";
import { sum } from "../core/words";

export const STALEMATE_ROUNDS = 20;

/** The furthest that a fight has got, and the round in which it got there. */
export interface Progress {
  standing: number;
  harm: number;
  round: number;
}

/** Harm that is healed and dealt again is no progress: only more of it than ever before is. */
export function progressOf({ rules }: AnyBattle, state: BattleState, before?: Progress): Progress {
  const able = state.combatants.filter((fighter) => !fighter.gone && rules.canFight(fighter, state));
  const harm = sum(able.map((fighter) => rules.computer?.harm?.(fighter) ?? 0));
  const stuck = before?.standing === able.length && harm <= before.harm && state.round >= before.round;
  return stuck ? before : { standing: able.length, harm, round: state.round };
}
