import { eq } from "drizzle-orm";
import * as z from "zod";
import { ledger } from "@/db/schema";
import { BANK, type Currency } from "@/lib/rules/core/ledger";
import { refuse } from "@/lib/rules/core/refusal";
import { db } from "../../core/hall";
import { id, line } from "../../core/ids";
import { found, stop } from "../../core/refused";
import { happen } from "../../engine/happenings";
import { recordPayment } from "../../engine/pay";
import { accountsOf } from "../../store/accounts";
import { enter, type MemberScope } from "../../store/scope";
import { DONE, verb } from "../verb";

const MOST = 1_000_000_000;
const reason = line("The reason", 300);

function keptByHand(scope: MemberScope, currencyId: string): Currency {
  const currency = found(scope.game.currencies.find((each) => each.id === currencyId));
  if (currency.derived)
    stop(refuse(currency.rule, `${currency.name} follows from the sheets, so it can't be changed by hand.`));
  return currency;
}

/** An award, an opening balance or, below 0, a correction. */
export const adjustBalance = verb(
  z.object({ campaignId: id, currency: id, account: id, amount: z.int().min(-MOST).max(MOST), reason }),
  (user, input) => {
    const scope = enter(user, input.campaignId, "gm");
    const currency = keptByHand(scope, input.currency);
    const account =
      accountsOf(scope, currency).find((each) => each.id === input.account) ??
      stop("invalid", "Pick whose balance to change.");
    if (input.amount === 0) stop("invalid", "Enter an amount other than 0.");
    const ends = input.amount > 0 ? { from: BANK, to: account.id } : { from: account.id, to: BANK };
    recordPayment(scope, {
      ...ends,
      currency: currency.id,
      amount: Math.abs(input.amount),
      reason: input.reason,
      rule: "table.override",
    });
    happen({ type: "balanceAdjusted", scope, account, currency, amount: input.amount, reason: input.reason });
    return DONE;
  },
);

export const reverseEntry = verb(z.object({ entryId: id, reason }), (user, input) => {
  const entry = found(db().select().from(ledger).where(eq(ledger.id, input.entryId)).get());
  const scope = enter(user, entry.campaignId, "gm");
  keptByHand(scope, entry.currency);
  if (db().select().from(ledger).where(eq(ledger.reverses, entry.id)).get())
    stop("stale", "That entry has already been reversed.");
  const back = {
    from: entry.to,
    to: entry.from,
    reason: `Reverses “${entry.reason}”: ${input.reason}`,
    rule: "table.override",
  };
  recordPayment(scope, { ...entry, ...back }, entry.id);
  return DONE;
});
