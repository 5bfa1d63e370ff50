import type { Effect } from "@/lib/rules/core/effect";
import type { Outcome } from "@/lib/rules/core/run";
import type { Sheet } from "@/lib/rules/core/sheet";
import type { ProcedureRow } from "../store/procedures";
import type { Scope } from "../store/scope";
import type { SheetRow } from "../store/sheets";
import { drainEffects } from "./effects";
import { storeProcedure, type Start } from "./start";
import { storeStep, type Circumstances } from "./step";
import { worldOf, type RecordedWorld } from "./world";
import { storeNewSheet, storeSheetChange, type SheetChange } from "./write-sheet";

// The engine's ways in. Each stores one thing, and drains all that follows from it.

export function commitStep(scope: Scope, row: ProcedureRow, outcome: Outcome, how: Circumstances): void {
  const there = row.sceneId ? { ...scope, sceneId: row.sceneId } : scope;
  drainEffects(there, storeStep(there, row, outcome, how));
}

export function startProcedure(scope: Scope, start: Start, world: RecordedWorld = worldOf(scope)): void {
  drainEffects(scope, storeProcedure(scope, start, world));
}

/** Returns the ids of the procedures that these effects themselves start. */
export function applyEffects(scope: Scope, effects: Effect[]): string[] {
  drainEffects(scope, effects);
  return effects.flatMap((effect) => (effect.type === "start" ? effect.id : []));
}

export function addSheet(scope: Scope, sheet: Sheet, note: string): SheetRow {
  const { row, effects } = storeNewSheet(scope, sheet, note);
  drainEffects(scope, effects);
  return row;
}

/** One with no `note`, a draft saving itself, keeps no revision. */
export function changeSheet(
  scope: Scope,
  before: SheetRow,
  change: SheetChange,
  note: string | null,
): SheetRow {
  const { row, effects } = storeSheetChange(scope, before, change, note);
  drainEffects(scope, effects);
  return row;
}
