import * as z from "zod";
import { BANK, reversalOf, type Currency } from "@/lib/rules/core/ledger";
import { REFUND_RULE } from "@/lib/rules/core/purchase";
import { refuse } from "@/lib/rules/core/refusal";
import { id, line } from "../../core/ids";
import { accepted, found, stop } from "../../core/refused";
import { applyEffects } from "../../engine/commit";
import { factsOf } from "../../engine/facts";
import { happen } from "../../engine/happenings";
import { recordPayment } from "../../engine/pay";
import { accountsOf } from "../../store/accounts";
import { entryRow } from "../../store/books";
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

/** table.reversal */
export const reverseEntry = verb(z.object({ entryId: id, reason }), (user, input) => {
  const entry = found(entryRow(input.entryId));
  const scope = enter(user, entry.campaignId, "gm");
  keptByHand(scope, entry.currency);
  if (entry.reversed) stop("stale", "That entry has already been reversed.");
  if (entry.rule === REFUND_RULE)
    stop(refuse(REFUND_RULE, "That is the refund of a purchase. To have it again, buy it again."));
  const purchase = scope.game.paidFor?.(entry, factsOf(scope));
  if (purchase?.reverse) applyEffects(scope, accepted(purchase.reverse(input.reason)));
  else {
    recordPayment(scope, reversalOf(entry, `Reverses “${entry.reason}”: ${input.reason}`, "table.override"));
    happen({ type: "entryReversed", scope, entry, reason: input.reason });
  }
  return DONE;
});
