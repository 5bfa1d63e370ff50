import { and, eq, or, sql, type SQL } from "drizzle-orm";
import { balances, holds, ledger } from "@/db/schema";
import { BANK, GM_ACCOUNT, type LedgerEntry } from "@/lib/rules/core/ledger";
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

export function entriesOf(campaignId: string, currency: string, account?: string): LedgerEntry[] {
  const { id, from, to, amount, reason, rule, secret, at } = ledger;
  return db()
    .select({ id, currency: ledger.currency, from, to, amount, reason, rule, secret, at })
    .from(ledger)
    .where(entriesWhere(campaignId, currency, account))
    .orderBy(sql`rowid`)
    .all();
}

export function sheetBehind(account: string): SheetRow | undefined {
  return account.startsWith("sheet:") ? sheetRow(account.slice("sheet:".length)) : undefined;
}

/** Null for a sheet that the reader may not know of. */
export function accountName(scope: Scope, account: string): string | null {
  const fixed = scope.game.currencies
    .flatMap((currency) => currency.accounts ?? [])
    .find(({ id }) => id === account);
  if (fixed) return fixed.name;
  if (account === BANK) return "Outside play";
  if (account === GM_ACCOUNT) return "The GM";
  if (account.startsWith("person:")) return namer(scope)(account.slice("person:".length));
  const sheet = sheetBehind(account);
  return sheet && (!scope.person || maySee(scope.person, sheet)) ? sheet.name : null;
}

export function currencyName(scope: Scope, currency: string): string {
  return scope.game.currencies.find(({ id }) => id === currency)?.name ?? currency;
}
