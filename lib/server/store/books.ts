import { and, eq, getTableColumns, or, sql, type SQL } from "drizzle-orm";
import { balances, holds, ledger, sheets } from "@/db/schema";
import { BANK, GM_ACCOUNT, holderOf, type LedgerEntry } from "@/lib/rules/core/ledger";
import { isGm } from "@/lib/rules/core/people";
import { maySee } from "@/lib/rules/core/sheet";
import { db } from "../core/hall";
import { placeholder, prepared } from "../core/prepared";
import { namer, type Scope } from "./scope";
import { sheetRow, type SheetRow } from "./sheets";

const balanceRow = prepared((database) =>
  database
    .select()
    .from(balances)
    .where(
      and(
        eq(balances.campaignId, placeholder("campaignId")),
        eq(balances.currency, placeholder("currency")),
        eq(balances.account, placeholder("account")),
      ),
    ),
);

export function balanceOf(campaignId: string, currency: string, account: string): number {
  return balanceRow().get({ campaignId, currency, account })?.amount ?? 0;
}

export function holdsOn(
  campaignId: string,
  currency: string,
  account: string,
): (typeof holds.$inferSelect)[] {
  const key = and(eq(holds.campaignId, campaignId), eq(holds.currency, currency), eq(holds.account, account));
  return db().select().from(holds).where(key).all();
}

export function entriesWhere(campaignId: string, currency?: string, account?: string): SQL | undefined {
  const here = and(eq(ledger.campaignId, campaignId), currency ? eq(ledger.currency, currency) : undefined);
  return account ? or(and(here, eq(ledger.from, account)), and(here, eq(ledger.to, account))) : here;
}

const { campaignId: _campaignId, reverses: _reverses, byId: _byId, ...ENTRY } = getTableColumns(ledger);

export function entriesOf(campaignId: string, currency: string, account?: string): LedgerEntry[] {
  return db()
    .select(ENTRY)
    .from(ledger)
    .where(entriesWhere(campaignId, currency, account))
    .orderBy(sql`rowid`)
    .all();
}

export function latestEntriesOf(campaignId: string, currency: string, count: number): LedgerEntry[] {
  // The plus keeps SQLite on the campaign's index, which is in order, so it can stop early.
  const here = and(eq(ledger.campaignId, campaignId), sql`+${ledger.currency} = ${currency}`);
  return db()
    .select(ENTRY)
    .from(ledger)
    .where(here)
    .orderBy(sql`rowid desc`)
    .limit(count)
    .all()
    .toReversed();
}

export function balancesOf(campaignId: string, currency: string): { account: string; amount: number }[] {
  const here = and(eq(balances.campaignId, campaignId), eq(balances.currency, currency));
  return db()
    .select({ account: balances.account, amount: balances.amount })
    .from(balances)
    .where(here)
    .orderBy(sql`rowid`)
    .all();
}

export function entryRow(id: string): (typeof ledger.$inferSelect & { reversed: boolean }) | undefined {
  const entry = db().select().from(ledger).where(eq(ledger.id, id)).get();
  const reversal = db().select({ id: ledger.id }).from(ledger).where(eq(ledger.reverses, id)).get();
  return entry && { ...entry, reversed: reversal !== undefined };
}

export function sheetBehind(account: string): SheetRow | undefined {
  const sheetId = holderOf(account, "sheet");
  return sheetId ? sheetRow(sheetId) : undefined;
}

function hasAccount(scope: Scope, account: string): boolean {
  const key = and(eq(balances.campaignId, scope.campaign.id), eq(balances.account, account));
  return db().select().from(balances).where(key).get() !== undefined;
}

/** A sheet that is in the bin, or gone from it, still stands in the ledger. */
function deletedName(scope: Scope, sheetId: string): string {
  const own = and(eq(sheets.id, sheetId), eq(sheets.campaignId, scope.campaign.id));
  return db().select({ name: sheets.name }).from(sheets).where(own).get()?.name || "A deleted sheet";
}

/** Null for a sheet that the reader may not know of. */
export function accountName(scope: Scope, account: string): string | null {
  const fixed = scope.game.currencies
    .flatMap((currency) => currency.accounts ?? [])
    .find(({ id }) => id === account);
  if (fixed) return fixed.name;
  if (account === BANK) return "Outside play";
  if (account === GM_ACCOUNT) return "The GM";
  const [personId, sheetId] = [holderOf(account, "person"), holderOf(account, "sheet")];
  if (personId) return namer(scope)(personId);
  const sheet = sheetBehind(account);
  if (sheet) return !scope.person || maySee(scope.person, sheet) ? sheet.name : null;
  const known = sheetId && scope.person && isGm(scope.person) && hasAccount(scope, account);
  return known ? deletedName(scope, sheetId) : null;
}

export function currencyName(scope: Scope, currency: string): string {
  return scope.game.currencies.find(({ id }) => id === currency)?.name ?? currency;
}
