import { and, eq, getTableColumns, gte, lt } from "drizzle-orm";
import { steps } from "@/db/schema";
import type { ProcedureState } from "@/lib/rules/core/procedure";
import { now } from "../core/hall";
import { LIMITS } from "../core/limits";
import { insertRow, placeholder, prepared } from "../core/prepared";
import { stop } from "../core/refused";
import { keepState } from "./history";
import { updateProcedure, type ProcedureRow } from "./procedures";
import type { Scope } from "./scope";

export type StepRow = typeof steps.$inferSelect;

export type NewStep = Omit<typeof steps.$inferInsert, "procedureId" | "n" | "at"> & {
  /** After a step or an undo, less sealed choices. */
  state?: ProcedureState;
};
export type LogRow = Omit<StepRow, "command">;

const { command: _command, ...LOG_COLUMNS } = getTableColumns(steps);

const logBetween = prepared((database) =>
  database
    .select(LOG_COLUMNS)
    .from(steps)
    .where(
      and(
        eq(steps.procedureId, placeholder("procedureId")),
        gte(steps.n, placeholder("from")),
        lt(steps.n, placeholder("before")),
      ),
    )
    .orderBy(steps.n),
);

export function logRows(procedureId: string, from: number, before = Number.MAX_SAFE_INTEGER): LogRow[] {
  return logBetween().all({ procedureId, from, before });
}

/** Adds a row to the log, and returns its number. */
export function appendStep(
  scope: Scope,
  row: ProcedureRow,
  { state, ...step }: NewStep,
  change: Partial<ProcedureRow> = {},
): number {
  const n = row.lastStep + 1;
  if (n > LIMITS.steps && step.kind === "chat")
    stop("invalid", "This log is full. Carry on the talk in the journal.");
  insertRow(steps, { byId: scope.person?.id, ...step, procedureId: row.id, n, at: now() });
  if (state) keepState(row.id, n, state);
  updateProcedure(row, { ...change, lastStep: n, updatedAt: now() });
  return n;
}
