import { and, desc, eq, sql } from "drizzle-orm";
import * as z from "zod";
import { balances, holds, ledger } from "@/db/schema";
import { BANK, type LedgerEntry } from "@/lib/rules/core/ledger";
import { isGm } from "@/lib/rules/core/people";
import { REFUND_RULE } from "@/lib/rules/core/purchase";
import { sum } from "@/lib/rules/core/words";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { paged, pageNumber } from "../../core/paging";
import { found } from "../../core/refused";
import { factsOf } from "../../engine/facts";
import { accountsOf } from "../../store/accounts";
import { accountName, entriesWhere } from "../../store/books";
import { enter, namer } from "../../store/scope";
import { query } from "../verb";

const optional = id.optional().catch(undefined);
const HIDDEN = "Someone unseen";

function changeTo(account: string | undefined, { from, to, amount }: LedgerEntry): number {
  if (account) return from === account ? -amount : amount;
  if (from === BANK) return amount;
  return to === BANK ? -amount : 0;
}

export const readLedger = query(
  z.object({ campaignId: id, currency: optional, account: optional, page: pageNumber }),
  (user, input) => {
    const { campaignId, account } = input;
    const scope = enter(user, campaignId);
    const { currencies } = scope.game;
    const currency = found(currencies.find((each) => each.id === input.currency) ?? currencies[0]);
    const amounts = new Map(
      db()
        .select()
        .from(balances)
        .where(and(eq(balances.campaignId, campaignId), eq(balances.currency, currency.id)))
        .all()
        .map((row) => [row.account, row.amount]),
    );
    const bids = db()
      .select()
      .from(holds)
      .where(and(eq(holds.campaignId, campaignId), eq(holds.currency, currency.id), eq(holds.secret, false)))
      .all();
    const rows = db()
      .select({
        entry: ledger,
        reversed: sql<number>`exists (select 1 from ledger later where later.reverses = ledger.id)`,
      })
      .from(ledger)
      .where(entriesWhere(campaignId, currency.id, account))
      .orderBy(desc(sql`rowid`));
    const facts = factsOf(scope);
    const names = new Map<string, string | null>();
    const nameOf = (key: string): string | null => {
      if (!names.has(key)) names.set(key, accountName(scope, key));
      return names.get(key) ?? null;
    };
    return {
      currencies: currencies.map((each) => ({ id: each.id, name: each.name })),
      currency: {
        id: currency.id,
        name: currency.name,
        rule: currency.rule,
        derived: currency.derived ?? false,
      },
      account: account
        ? { id: account, name: found(nameOf(account)), amount: amounts.get(account) ?? 0 }
        : null,
      balances: accountsOf(scope, currency).map((each) => ({
        ...each,
        amount: amounts.get(each.id) ?? 0,
        held: sum(bids.map((bid) => (bid.account === each.id ? bid.amount : 0))),
      })),
      entries: paged(input.page, rows, ({ entry, reversed }) => {
        const [from, to] = [nameOf(entry.from), nameOf(entry.to)];
        const veiled = !isGm(scope.person) && (entry.secret || from === null || to === null);
        const purchase = isGm(scope.person) ? scope.game.paidFor?.(entry, facts) : undefined;
        return {
          id: entry.id,
          from: from ?? HIDDEN,
          to: to ?? HIDDEN,
          amount: entry.from === account ? -entry.amount : entry.amount,
          /** What it did to the balance shown, or else to all that is in play: 0 for a move between two accounts. */
          change: changeTo(account, entry),
          /** For the GMs: the purchase that reversing it would undo. */
          paidFor: purchase?.reverse ? purchase.what : null,
          /** For the GMs: it paid for a purchase that reversing it would leave on the sheet. */
          upgradeStays: purchase !== undefined && !purchase.reverse,
          /** It pays back a purchase, and can't itself be reversed. */
          refund: entry.rule === REFUND_RULE,
          reason: veiled ? "Known to the GM" : entry.reason,
          rule: entry.rule,
          by: namer(scope)(entry.byId),
          at: entry.at,
          reversed: reversed === 1,
        };
      }),
    };
  },
);
