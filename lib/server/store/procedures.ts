import { and, eq, isNull } from "drizzle-orm";
import { procedures, seatHolders } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import { isGm } from "@/lib/rules/core/people";
import type { Procedure, ProcedureState } from "@/lib/rules/core/procedure";
import { upToDate } from "@/lib/rules/core/run";
import { proceduresOf } from "@/lib/rules/play/procedures";
import { db } from "../core/hall";
import { placeholder, prepared, updateRow } from "../core/prepared";
import { found } from "../core/refused";
import { seatsOf } from "./parts";
import { demand, enter, type MemberScope, type Need, type Scope } from "./scope";
import type { User } from "./users";

export type ProcedureRow = typeof procedures.$inferSelect;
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

export function mayWatch(scope: MemberScope, row: ProcedureRow): boolean {
  return !row.private || isGm(scope.person) || seatsOf(scope, row.state).length > 0;
}

export function openProcedure(
  user: User,
  procedureId: string,
  need: Need = "member",
): { scope: MemberScope; row: ProcedureRow } {
  const row = found(procedureRow(procedureId));
  const scope = enter(user, row.campaignId);
  found(mayWatch(scope, row));
  demand(scope.person, need);
  return { scope, row };
}

/** Writes the change, and makes it on `row` too. */
export function updateProcedure(row: ProcedureRow, change: Partial<ProcedureRow>): void {
  updateRow(procedures, row.id, change);
  Object.assign(row, change);
}

export function allOpenRows(scope: Scope): ProcedureRow[] {
  const running = and(eq(procedures.campaignId, scope.campaign.id), isNull(procedures.outcome));
  return db().select().from(procedures).where(running).all();
}

export function openProcedureRows(scope: MemberScope): ProcedureRow[] {
  return allOpenRows(scope).filter((row) => mayWatch(scope, row));
}

const holdersOf = prepared((database) =>
  database
    .select()
    .from(seatHolders)
    .where(eq(seatHolders.procedureId, placeholder("procedureId"))),
);

export function seatedIn(procedureId: string): string[] {
  return holdersOf()
    .all({ procedureId })
    .map(({ userId }) => userId);
}
