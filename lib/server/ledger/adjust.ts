import { eq } from "drizzle-orm";
import * as z from "zod";
import { ledger } from "@/db/schema";
import { BANK, type Currency } from "@/lib/rules/core/ledger";
import { refuse } from "@/lib/rules/core/refusal";
import { signed } from "@/lib/rules/core/words";
import { enter, type Access } from "../campaigns/access";
import { db } from "../core/hall";
import { id, line } from "../core/ids";
import { found, stop } from "../core/refused";
import { DONE, verb } from "../core/verb";
import { notify, recordActivity } from "../inbox/tell";
import { accountsOf } from "./accounts";
import { sheetBehind } from "./books";
import { recordPayment } from "./pay";

const MOST = 1_000_000_000;
const reason = line("The reason", 300);

function keptByHand(access: Access, currencyId: string): Currency {
  const currency = found(access.game.currencies.find((each) => each.id === currencyId));
  if (currency.derived)
    stop(refuse(currency.rule, `${currency.name} follows from the sheets, so it can't be changed by hand.`));
  return currency;
}

/** An award, an opening balance or, below 0, a correction. */
export const adjustBalance = verb(
  z.object({ campaignId: id, currency: id, account: id, amount: z.int().min(-MOST).max(MOST), reason }),
  (user, input) => {
    const access = enter(user, input.campaignId, "gm");
    const currency = keptByHand(access, input.currency);
    const account =
      accountsOf(access, currency).find((each) => each.id === input.account) ??
      stop("Pick whose balance to change.");
    if (input.amount === 0) stop("Enter an amount other than 0.");
    const ends = input.amount > 0 ? { from: BANK, to: account.id } : { from: account.id, to: BANK };
    recordPayment(access, {
      ...ends,
      currency: currency.id,
      amount: Math.abs(input.amount),
      reason: input.reason,
      rule: "table.override",
    });
    const sheet = sheetBehind(account.id);
    const text = `${account.name}: ${signed(input.amount)} ${currency.name}. ${input.reason}`;
    recordActivity(access, text, { gmOnly: sheet?.hidden, path: "ledger" });
    notify(access, [sheet?.ownerId ?? account.id.replace("person:", "")], text, "ledger");
    return DONE;
  },
);

export const reverseEntry = verb(z.object({ entryId: id, reason }), (user, input) => {
  const entry = found(db().select().from(ledger).where(eq(ledger.id, input.entryId)).get());
  const access = enter(user, entry.campaignId, "gm");
  keptByHand(access, entry.currency);
  if (db().select().from(ledger).where(eq(ledger.reverses, entry.id)).get())
    stop("That entry has already been reversed.");
  const back = {
    from: entry.to,
    to: entry.from,
    reason: `Reverses “${entry.reason}”: ${input.reason}`,
    rule: "table.override",
  };
  recordPayment(access, { ...entry, ...back }, entry.id);
  return DONE;
});
