import { and, eq, lte, sql, type SQL } from "drizzle-orm";
import { sceneWaits, waits } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import { needsNobody, pending } from "@/lib/rules/core/procedure";
import { db, now } from "../core/hall";
import { placeholder, prepared } from "../core/prepared";
import { procedureRow, rulesOf, stateOf } from "./procedures";
import type { Scope } from "./scope";

export type Wait = typeof waits.$inferSelect;

const ofProcedure = prepared((database) =>
  database
    .select()
    .from(waits)
    .where(eq(waits.procedureId, placeholder("procedureId"))),
);

export function waitsOf(procedureId: string): Wait[] {
  return ofProcedure().all({ procedureId });
}

/** Its clock has run out, and it is still unanswered. */
export function isOverdue({ seconds, dueAt, pausedWithLeft }: Wait): boolean {
  return seconds > 0 && dueAt === null && pausedWithLeft === null;
}

/** Nobody is called to it, and it is nobody's task. */
export function settlesItself(scope: Scope, wait: Wait): boolean {
  // Only a referee's wait with a running clock can, which spares reading the state for all others.
  if (wait.seat !== null || wait.dueAt === null) return false;
  const row = must(procedureRow(wait.procedureId));
  const decisions = pending(rulesOf(scope, row.kind).status(stateOf(scope, row)));
  return decisions.some((decision) => decision.id === wait.decision && needsNobody(decision));
}

export function waitKey(wait: Pick<Wait, "procedureId" | "decision">): SQL | undefined {
  return and(eq(waits.procedureId, wait.procedureId), eq(waits.decision, wait.decision));
}

export function computerTurns(): Wait[] {
  return db().select().from(waits).where(eq(waits.computer, true)).all();
}

export function dueWarnings(): Wait[] {
  return db().select().from(waits).where(lte(waits.warnAt, now())).all();
}

export function overdueProcedures(): Pick<Wait, "procedureId" | "campaignId">[] {
  const { procedureId, campaignId } = waits;
  return db().selectDistinct({ procedureId, campaignId }).from(waits).where(lte(waits.dueAt, now())).all();
}

/** Time that the server was off doesn't count against anyone. */
export function postponeDeadlines(by: number, campaignId?: string): void {
  for (const table of [waits, sceneWaits])
    db()
      .update(table)
      .set({ dueAt: sql`${table.dueAt} + ${by}`, warnAt: sql`${table.warnAt} + ${by}` })
      .where(campaignId ? eq(table.campaignId, campaignId) : undefined)
      .run();
}
