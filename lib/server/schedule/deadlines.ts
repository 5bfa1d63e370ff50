import { eq, lte, sql } from "drizzle-orm";
import { waits } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import { pending } from "@/lib/rules/core/procedure";
import { runTimeout } from "@/lib/rules/core/run";
import type { Scope } from "../campaigns/access";
import { db, now } from "../core/hall";
import { accepted } from "../core/refused";
import { gmIds, notify } from "../inbox/tell";
import { commitStep } from "../procedures/commit";
import { playForSeat } from "../procedures/computer";
import { playersFor } from "../procedures/standing";
import { procedureRow, rulesOf, stateOf, type ProcedureRow } from "../procedures/store";
import { waitKey, waitsOf, type Wait } from "../procedures/waits";
import { worldOf } from "../world/world";

const waitedFor = (scope: Scope, wait: Wait): string[] =>
  wait.userId ? playersFor(scope, wait.userId) : gmIds(scope);

export function dueWarnings(): Wait[] {
  return db().select().from(waits).where(lte(waits.warnAt, now())).all();
}

export function warn(scope: Scope, wait: Wait): void {
  const { title } = must(procedureRow(wait.procedureId));
  db().update(waits).set({ warnAt: null }).where(waitKey(wait)).run();
  notify(
    scope,
    waitedFor(scope, wait),
    `Time is running out in “${title}”: ${wait.prompt}.`,
    `p/${wait.procedureId}`,
  );
}

export function overdueProcedures(): Pick<Wait, "procedureId" | "campaignId">[] {
  const { procedureId, campaignId } = waits;
  return db().selectDistinct({ procedureId, campaignId }).from(waits).where(lte(waits.dueAt, now())).all();
}

/** All of a procedure's decisions that are overdue run out together. */
export function runOut(scope: Scope, procedureId: string): void {
  const row = must(procedureRow(procedureId));
  const late = waitsOf(procedureId).filter((wait) => wait.dueAt !== null && wait.dueAt <= now());
  for (const wait of late) db().update(waits).set({ dueAt: null, warnAt: null }).where(waitKey(wait)).run();
  const stillLate = (): ReturnType<typeof pending> =>
    pending(rulesOf(scope, row.kind).status(stateOf(scope, row))).filter(({ id }) =>
      late.some((wait) => wait.decision === id),
    );
  const ownClock = stillLate().some((decision) => decision.clock);
  for (const wait of ownClock ? [] : late) {
    if (scope.people.find(({ id }) => id === wait.userId)?.computerStandsIn)
      playForSeat(scope, row, wait.decision);
  }
  const decisions = stillLate();
  if (decisions.length > 0 && (ownClock || scope.campaign.whenLate === "skip")) {
    const world = worldOf(scope);
    const outcome = accepted(runTimeout(rulesOf(scope, row.kind), stateOf(scope, row), decisions, world));
    commitStep(scope, row, outcome, { command: null, rolls: world.rolls });
  }
  for (const wait of late) tellLate(scope, row, wait);
}

function tellLate(scope: Scope, row: ProcedureRow, wait: Wait): void {
  const who = row.state.seats.find((seat) => seat.id === wait.seat)?.name ?? "The GM";
  const text = `${who}'s time ran out in “${row.title}”: ${wait.prompt}.`;
  notify(scope, [...gmIds(scope), ...waitedFor(scope, wait)], text, `p/${row.id}`);
}

/** Time that the server was off doesn't count against anyone. */
export function postponeDeadlines(by: number, campaignId?: string): void {
  db()
    .update(waits)
    .set({ dueAt: sql`${waits.dueAt} + ${by}`, warnAt: sql`${waits.warnAt} + ${by}` })
    .where(campaignId ? eq(waits.campaignId, campaignId) : undefined)
    .run();
}
