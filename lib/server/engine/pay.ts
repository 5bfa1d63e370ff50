import { sql } from "drizzle-orm";
import { balances, ledger } from "@/db/schema";
import { BANK, type Payment } from "@/lib/rules/core/ledger";
import { refuse } from "@/lib/rules/core/refusal";
import { sum } from "@/lib/rules/core/words";
import { db, now } from "../core/hall";
import { newId } from "../core/ids";
import { stop } from "../core/refused";
import { accountName, balanceOf, currencyName, holdsOn, sheetBehind } from "../store/books";
import type { Scope } from "../store/scope";
import { happen } from "./happenings";

/** The only writer of the ledger. */
export function recordPayment(scope: Scope, payment: Payment): void {
  const { currency, from, to, amount, reason, rule, secret = false, reverses } = payment;
  if (!Number.isSafeInteger(amount) || amount < 0)
    throw new Error(`A payment of ${amount} is no whole amount.`);
  if (amount === 0) return;
  if (from !== BANK && !payment.overdraw) checkAffordable(scope, payment);
  const campaignId = scope.campaign.id;
  const entry = { currency, from, to, amount, reason, rule, secret, reverses };
  db()
    .insert(ledger)
    .values({ ...entry, id: payment.id ?? newId(), campaignId, byId: scope.person?.id, at: now() })
    .run();
  addToBalance(campaignId, currency, from, -amount);
  addToBalance(campaignId, currency, to, amount);
  happen({ type: "balanceChanged", scope, payment });
}

function addToBalance(campaignId: string, currency: string, account: string, amount: number): void {
  db()
    .insert(balances)
    .values({ campaignId, currency, account, amount })
    .onConflictDoUpdate({
      target: [balances.campaignId, balances.currency, balances.account],
      set: { amount: sql`${balances.amount} + ${amount}` },
    })
    .run();
}

function checkAffordable(scope: Scope, { currency, from, amount, rule }: Payment): void {
  const holds = holdsOn(scope.campaign.id, currency, from);
  const has = balanceOf(scope.campaign.id, currency, from);
  const name = accountName(scope, from) ?? "That account";
  const unit = currencyName(scope, currency);
  const sealed = holds.some((hold) => hold.secret);
  const ownerId = sheetBehind(from)?.ownerId;
  // Whether a payment went through would tell anyone but its owner how large a sealed stake is.
  if (sealed && ownerId && ownerId !== scope.person?.id) {
    stop(refuse("table.sealed", `${name} has ${unit} at stake. Settle that first.`));
  }
  const held = sum(holds.map((hold) => hold.amount));
  if (has - held >= amount) return;
  if (held === 0) stop(refuse(rule, `${name} has ${has} ${unit}, and this takes ${amount}.`));
  const spokenFor = sealed ? "some of it is at stake" : `${held} of it is held`;
  stop(refuse(rule, `${name} has ${has} ${unit}, but ${spokenFor}, and this takes ${amount}.`));
}
