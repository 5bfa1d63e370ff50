import { eq } from "drizzle-orm";
import { procedures, steps } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import { isGm } from "@/lib/rules/core/people";
import type { Procedure, ProcedureState } from "@/lib/rules/core/procedure";
import { upToDate } from "@/lib/rules/core/run";
import { proceduresOf } from "@/lib/rules/play/procedures";
import { demand, enter, type Access, type Need, type Scope } from "../campaigns/access";
import { db, now } from "../core/hall";
import { LIMITS } from "../core/limits";
import { placeholder, prepared } from "../core/prepared";
import { found, stop } from "../core/refused";
import type { User } from "../core/verb";
import { seatsOf } from "./standing";

export type ProcedureRow = typeof procedures.$inferSelect;
export type StepRow = typeof steps.$inferSelect;

const byId = prepared((database) =>
  database
    .select()
    .from(procedures)
    .where(eq(procedures.id, placeholder("id"))),
);

export function procedureRow(id: string): ProcedureRow | undefined {
  return byId().get({ id });
}

export function rulesOf(scope: Scope, kind: string): Procedure {
  return must(
    proceduresOf(scope.game).find(({ id }) => id === kind),
    `The procedure “${kind}”`,
  );
}

export function stateOf(scope: Scope, stored: { kind: string; state: ProcedureState }): ProcedureState {
  return upToDate(rulesOf(scope, stored.kind), stored.state);
}

export function mayWatch(access: Access, row: ProcedureRow): boolean {
  return !row.private || isGm(access.person) || seatsOf(access, row.state).length > 0;
}

export function openProcedure(
  user: User,
  procedureId: string,
  need: Need = "member",
): { access: Access; row: ProcedureRow } {
  const row = found(procedureRow(procedureId));
  const access = enter(user, row.campaignId);
  found(mayWatch(access, row));
  demand(access.person, need);
  return { access, row };
}

/** Writes the change, and makes it on `row` too. */
export function updateProcedure(row: ProcedureRow, change: Partial<ProcedureRow>): void {
  db().update(procedures).set(change).where(eq(procedures.id, row.id)).run();
  Object.assign(row, change);
}

/** Adds a row to the log, and returns its number. */
export function appendStep(
  scope: Scope,
  row: ProcedureRow,
  step: Omit<typeof steps.$inferInsert, "procedureId" | "n" | "at">,
  change: Partial<ProcedureRow> = {},
): number {
  const n = row.lastStep + 1;
  if (n > LIMITS.steps && step.kind === "chat") stop("This log is full. Carry on the talk in the journal.");
  db()
    .insert(steps)
    .values({ byId: scope.person?.id, ...step, procedureId: row.id, n, at: now() })
    .run();
  updateProcedure(row, { ...change, lastStep: n, updatedAt: now() });
  return n;
}
