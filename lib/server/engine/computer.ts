import { pending, type Procedure } from "@/lib/rules/core/procedure";
import { runCommand } from "@/lib/rules/core/run";
import { decide, viewerFor } from "@/lib/rules/play/playout";
import { accepted, stop } from "../core/refused";
import { rulesOf, stateOf, type ProcedureRow } from "../store/procedures";
import type { Scope } from "../store/scope";
import { commitStep } from "./commit";
import { happen } from "./happenings";
import { writeInLog } from "./step";
import { syncWaits } from "./waits";
import { worldIn } from "./world";

export function demandComputer({ game }: Scope, rules: Procedure): void {
  if (!rules.computer) stop("invalid", `${game.name} has no computer player.`);
}

/** The computer answers one decision, if it is still pending, through the same check as a person's command. */
export function playForSeat(scope: Scope, row: ProcedureRow, decisionId: string): void {
  const rules = rulesOf(scope, row.kind);
  const state = stateOf(scope, row);
  const decision = pending(rules.status(state)).find((each) => each.id === decisionId);
  if (!decision) return;
  const world = worldIn(scope, row);
  const { command } = decide(rules, state, decision, "computer", world);
  const outcome = accepted(runCommand(rules, state, viewerFor(decision), command, world));
  commitStep(scope, row, outcome, {
    command,
    rolls: world.rolls,
    text: "The computer plays",
    seat: decision.seat,
  });
}

export function noteComputer(
  scope: Scope,
  row: ProcedureRow,
  text: string,
  change: Partial<ProcedureRow>,
): void {
  writeInLog(scope, row, { kind: "note", text }, change);
  syncWaits(scope, row);
}

/** Its seats go back to the referee, who is told. */
export function stopComputer(scope: Scope, row: ProcedureRow, why: string): void {
  noteComputer(scope, row, why, { computerPaused: true });
  happen({ type: "computerStopped", scope, row, why });
}
