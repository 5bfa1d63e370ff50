import type { RawCommand } from "../choice";
import type { Viewer } from "../procedure";
import type { Facts } from "../world";
import type { BattleEnding, BattleRules, BattleTypes, Spoil, StateOf } from "./types";

export function spoilsOf<T extends BattleTypes>(
  { settling }: BattleRules<T>,
  state: StateOf<T>,
  facts: Facts,
  answers?: RawCommand,
): Spoil[] {
  if (state.practice || !settling) return [];
  if (settling.spoils) return settling.spoils(state, facts, answers);
  return settling.settlement(state, facts).map((text) => ({ who: null, tone: "plain", text }));
}

export function endingOf<T extends BattleTypes>(
  rules: BattleRules<T>,
  state: StateOf<T>,
  viewer: Viewer,
  facts: Facts,
): BattleEnding {
  const { combatants, phase } = state;
  // One who left and came back is in the list twice, under one name.
  const cast = combatants
    .filter((fighter) => combatants.findLast(({ name }) => name === fighter.name) === fighter)
    .filter((fighter) => rules.isKnown?.(fighter, state, viewer) !== false)
    .map((fighter) => {
      const { id, sheetId, name, side, seat, gone } = fighter;
      return { id, sheetId, name, side, seat, gone, out: gone || !rules.canFight(fighter, state) };
    });
  const spoils = phase === "over" ? spoilsOf(rules, state, facts) : (state.spoils ?? null);
  return { cast, spoils, onward: (spoils?.length && rules.settling?.onward?.(state)) || null };
}
