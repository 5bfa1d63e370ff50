import type { RawCommand } from "@/lib/rules/core/choice";
import type { Roll } from "@/lib/rules/core/dice";
import type { Effect } from "@/lib/rules/core/effect";
import type { Hold, Payment } from "@/lib/rules/core/ledger";
import { withoutSealed } from "@/lib/rules/core/procedure";
import { markReadied } from "@/lib/rules/core/readied";
import type { Outcome } from "@/lib/rules/core/run";
import { procedureRow, rulesOf, updateProcedure, type ProcedureRow } from "../store/procedures";
import { storeRolls } from "../store/rolls";
import type { Scope } from "../store/scope";
import { appendStep, type NewStep } from "../store/steps";
import { checkHolds, syncClaims } from "./claims";
import { happen } from "./happenings";
import { narrationFor, tellInScene, type Telling } from "./narration";
import { leaveRecap } from "./recap";
import { syncWaits } from "./waits";

export interface Circumstances {
  command: RawCommand | null;
  rolls: Roll[];
  /** Who acted, if not simply the seat's own player: "for Mira", "The computer". */
  text?: string;
  seat?: string | null;
  telling?: Telling;
}

/** What is left of a step once its effects are carried out. */
export interface StepEnd {
  type: "stepEnd";
  row: ProcedureRow;
  /** The holds that grew, which the balances must then cover. */
  raised: Hold[];
  payments: Payment[];
}

/** Stores what a step did, and returns the work that follows from it. */
export function storeStep(
  scope: Scope,
  row: ProcedureRow,
  outcome: Outcome,
  how: Circumstances,
): (Effect | StepEnd)[] {
  const { state, events, effects } = outcome;
  const rules = rulesOf(scope, row.kind);
  const status = rules.status(state);
  const ending = "outcome" in status ? status.outcome : null;
  // table.sealed: a secret choice moves no counter, and wakes nobody else's screen.
  const quiet =
    row.lastStep > 0 && events.length + how.rolls.length + effects.length === 0 && ending === null;
  const told = narrationFor(row, outcome, how);
  if (quiet) {
    markReadied(row.state, state, row.lastStep);
    updateProcedure(row, { state });
    happen({ type: "choiceSealed", scope, row, seat: how.seat ?? null });
  } else {
    const sealing = Object.values(state.sealed).some((entry) => entry.seat === how.seat);
    const fixed = ending !== null || effects.some(({ type }) => type !== "notify" && type !== "announce");
    if (row.takeBack && fixed) happen({ type: "takeBackChanged", scope, row });
    const n = appendStep(
      scope,
      row,
      {
        kind: "step",
        text: how.text,
        command: sealing ? null : how.command,
        events,
        rolls: how.rolls,
        narration: told.length > 0 ? told.map(({ narration }) => narration) : null,
        state: withoutSealed(state),
      },
      {
        state,
        title: rules.title(state),
        outcome: ending,
        ...(fixed && { undoFloor: row.lastStep + 1, takeBack: null }),
      },
    );
    storeRolls(scope, how.rolls, { procedureId: row.id, step: n });
    happen({ type: "stepCommitted", scope, row, step: n, events });
    tellInScene(scope, row, n, told);
  }
  syncWaits(scope, row);
  const payments = effects.filter((effect) => effect.type === "pay");
  return [...effects, { type: "stepEnd", row, raised: syncClaims(scope, row), payments }];
}

export function endStep(scope: Scope, { row, raised, payments }: StepEnd): void {
  checkHolds(scope, raised);
  if (row.outcome === null) return;
  if (!row.private) noteInParent(scope, row, `${row.title}: ${row.outcome}`);
  leaveRecap(scope, row);
  happen({ type: "procedureEnded", scope, row, payments });
}

/** Adds a note or a chat message to the log, and returns its number. */
export function writeInLog(
  scope: Scope,
  row: ProcedureRow,
  entry: NewStep,
  change: Partial<ProcedureRow> = {},
): number {
  const step = appendStep(scope, row, entry, change);
  happen({ type: "logWritten", scope, row, step });
  return step;
}

export function noteInParent(scope: Scope, child: ProcedureRow, text: string): void {
  const parent = child.parentId ? procedureRow(child.parentId) : undefined;
  if (parent) writeInLog(scope, parent, { kind: "note", text, byId: null });
}
