import * as z from "zod";
import { pay, type Effect } from "./effect";
import { reversalOf, type Payment } from "./ledger";
import { defineRecord } from "./record";
import type { Refusal } from "./refusal";
import type { Facts, World } from "./world";

/** The rule on the entries that pay a purchase back, and on no others. */
export const REFUND_RULE = "table.reversal";

const receiptSchema = z.object({ sheetId: z.string(), purchaseId: z.string() });
export type Receipt = z.infer<typeof receiptSchema>;

/** Which purchase a ledger entry paid for, kept under the entry's id. */
export const receiptRecord = defineRecord({
  kind: "receipt",
  version: 1,
  key: "id",
  schema: receiptSchema,
  ids: ["sheetId", "purchaseId"],
});

/** table.reversal: a purchase, as the ledger sees it from one of its entries. */
export interface PaidFor {
  /** "Wick's Attack 5" */
  what: string;
  /** Undoes all of it: the sheet, and each of its entries. Absent where too little was recorded for that. */
  reverse?(reason: string): Effect[] | Refusal;
}

/** Pays for a purchase with a receipt for each entry. The purchase keeps `entryIds`. */
export function payFor(
  receipt: Receipt,
  payments: Payment[],
  world: World,
): { entryIds: string[]; effects: Effect[] } {
  const paid = payments.filter(({ amount }) => amount > 0).map((each) => ({ ...each, id: world.newId() }));
  return {
    entryIds: paid.map(({ id }) => id),
    effects: paid.flatMap((payment) => [pay(payment), receiptRecord.put(payment.id, receipt)]),
  };
}

/** Pays each entry back to whoever paid it, unless the ledger has done so already. */
export function refunds(facts: Facts, entryIds: string[], reason: string): Effect[] {
  return entryIds
    .flatMap((id) => facts.entry(id) ?? [])
    .filter(({ reversed }) => !reversed)
    .map((entry) => pay(reversalOf(entry, reason, REFUND_RULE)));
}
