import type { BattleState } from "@/lib/rules/core/battle/types";
import { progressOf, STALEMATE_ROUNDS, type Progress } from "@/lib/rules/play/stalemate";
import { stateOf, type ProcedureRow } from "../store/procedures";
import type { Scope } from "../store/scope";
import { stopComputer } from "./computer";

/** By battle, while the computer alone fights in it. A restart only begins the count again. */
const watched = new Map<string, Progress>();

/** Follows each of the computer's moves. Where a person still fights, they can end it themselves. */
export function watchForStalemate(scope: Scope, row: ProcedureRow): void {
  const { battle } = scope.game;
  const state = stateOf(scope, row) as BattleState;
  const progress = progressOf(battle, state, watched.get(row.id));
  const unattended = state.combatants.every(
    (fighter) =>
      row.computerSeats.includes(fighter.seat) || fighter.gone || !battle.rules.canFight(fighter, state),
  );
  watched.delete(row.id);
  if (state.phase !== "fight" || !unattended) return;
  if (state.round - progress.round <= STALEMATE_ROUNDS) watched.set(row.id, progress);
  else
    stopComputer(
      scope,
      row,
      `The computer has paused: neither side has gained in ${STALEMATE_ROUNDS} rounds.`,
    );
}
