import { and, eq } from "drizzle-orm";
import { engagements, holds, seatHolders } from "@/db/schema";
import type { Hold } from "@/lib/rules/core/ledger";
import { refuse } from "@/lib/rules/core/refusal";
import type { Sheet } from "@/lib/rules/core/sheet";
import { sum } from "@/lib/rules/core/words";
import { db } from "../core/hall";
import { placeholder, prepared } from "../core/prepared";
import { stop } from "../core/refused";
import { accountName, balanceOf, currencyName, holdsOn } from "../store/books";
import { procedureRow, rulesOf, seatedIn, stateOf, type ProcedureRow } from "../store/procedures";
import type { Scope } from "../store/scope";
import { sheetRow } from "../store/sheets";
import { happen } from "./happenings";

const engagedBy = prepared((database) =>
  database
    .select()
    .from(engagements)
    .where(eq(engagements.procedureId, placeholder("procedureId"))),
);

/** Writes down the members, sheets and balances that a procedure lays claim to. Returns the holds that grew. */
export function syncClaims(scope: Scope, row: ProcedureRow): Hold[] {
  const rules = rulesOf(scope, row.kind);
  const state = stateOf(scope, row);
  const open = row.outcome === null;
  const seated = seatedIn(row.id);
  for (const userId of new Set(state.seats.flatMap(({ holder }) => holder ?? []))) {
    if (!seated.includes(userId)) db().insert(seatHolders).values({ procedureId: row.id, userId }).run();
  }
  for (const userId of seated.filter((each) => !state.seats.some(({ holder }) => holder === each))) {
    db()
      .delete(seatHolders)
      .where(and(eq(seatHolders.procedureId, row.id), eq(seatHolders.userId, userId)))
      .run();
  }
  if (rules.engages) syncEngagements(row, open ? rules.engages(state) : []);
  return rules.holds ? syncHolds(scope, row, open ? rules.holds(state) : []) : [];
}

function syncEngagements(row: ProcedureRow, sheetIds: string[]): void {
  const wanted = [...new Set(sheetIds)];
  const current = engagedBy().all({ procedureId: row.id });
  if (current.length === wanted.length && current.every(({ sheetId }) => wanted.includes(sheetId))) return;
  db().delete(engagements).where(eq(engagements.procedureId, row.id)).run();
  for (const sheetId of wanted.filter((id) => sheetRow(id)?.campaignId === row.campaignId)) {
    const other = db().select().from(engagements).where(eq(engagements.sheetId, sheetId)).get();
    if (other) {
      const where = procedureRow(other.procedureId)?.title;
      stop(refuse("table.sides", `${sheetRow(sheetId)?.name} is already in “${where}”. Finish that first.`));
    }
    db().insert(engagements).values({ sheetId, procedureId: row.id }).run();
  }
}

/** Refuses a change to a sheet that the procedure which engages it would undo. */
export function vetEdit(scope: Scope, before: Sheet, after: Sheet): void {
  const engagement = db().select().from(engagements).where(eq(engagements.sheetId, before.id)).get();
  const row = engagement && procedureRow(engagement.procedureId);
  const refusal = row && rulesOf(scope, row.kind).vetEdit?.(stateOf(scope, row), before, after);
  if (refusal) stop(refusal);
}

function syncHolds(scope: Scope, row: ProcedureRow, wanted: Hold[]): Hold[] {
  const before = db().delete(holds).where(eq(holds.procedureId, row.id)).returning().all();
  for (const { currency, account, amount, secret = false } of wanted) {
    db()
      .insert(holds)
      .values({ procedureId: row.id, campaignId: row.campaignId, currency, account, amount, secret })
      .run();
  }
  const shown = (list: Hold[]): number => sum(list.map((hold) => (hold.secret ? 0 : hold.amount)));
  if (shown(before) !== shown(wanted)) happen({ type: "holdsChanged", scope, row });
  const total = (list: Hold[], like: Hold): number =>
    sum(
      list.map((hold) =>
        hold.currency === like.currency && hold.account === like.account ? hold.amount : 0,
      ),
    );
  return wanted.filter((hold) => total(wanted, hold) > total(before, hold));
}

export function checkHolds(scope: Scope, raised: Hold[]): void {
  for (const { currency, account, amount } of raised) {
    const has = balanceOf(scope.campaign.id, currency, account);
    const held = sum(holdsOn(scope.campaign.id, currency, account).map((hold) => hold.amount));
    if (held <= has) continue;
    const rule = scope.game.currencies.find(({ id }) => id === currency)?.rule ?? null;
    const elsewhere = held > amount ? ", some of it spoken for elsewhere" : "";
    const name = accountName(scope, account) ?? "That account";
    stop(
      refuse(
        rule,
        `${name} can't put up ${amount}: there is ${has} ${currencyName(scope, currency)}${elsewhere}.`,
      ),
    );
  }
}
