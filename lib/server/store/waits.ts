import { and, eq, lte, sql, type SQL } from "drizzle-orm";
import { sceneWaits, waits } from "@/db/schema";
import { db, now } from "../core/hall";
import { placeholder, prepared } from "../core/prepared";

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
