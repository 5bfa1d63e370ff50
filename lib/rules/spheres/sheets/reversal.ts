import * as z from "zod";
import { defineDeed, type DeedResult } from "../../core/deed";
import { changeData, pay, type Effect } from "../../core/effect";
import { BANK, holderOf, sheetAccount, type LedgerEntry } from "../../core/ledger";
import { receiptRecord, refunds, type PaidFor, type Receipt } from "../../core/purchase";
import { isRefusal, refuse, type Refusal } from "../../core/refusal";
import type { Facts } from "../../core/world";
import { inPlay, sheetOf } from "../league/roster";
import { fundOf, movePool } from "../pool/accounts";
import { ATTRIBUTES, EARMARKED, POINTS } from "../vocabulary";
import { levelOf, spentOn, type Build, type BuildSheet } from "./build";
import { frozen, paymentsFor, purchaseRecord, purchasesOf, type Purchase } from "./purchases";

const RULE = "spheres.start";
/** Far longer than one change takes to be written. */
const SAME_MOMENT = 2000;

function without(build: Build, { item, count, own, common, oldTool }: Purchase): Build | undefined {
  const attribute = ATTRIBUTES.find((each) => each === item);
  if ((attribute ? build.points[attribute] : levelOf(build, item)) < count) return undefined;
  if (attribute)
    return { ...build, points: { ...build.points, [attribute]: build.points[attribute] - count } };
  const abilities = build.abilities
    .map((each) =>
      each.id === item
        ? { ...each, level: each.level - count, paid: each.paid - own - common, tool: oldTool ?? each.tool }
        : each,
    )
    .filter(({ level }) => level > 0);
  return abilities.every(({ paid }) => paid >= 0) ? { ...build, abilities } : undefined;
}

/** A purchase of release 0.1.0 has no receipts, so its entries are known by their time, price and words. */
function looksLikePayment(entry: LedgerEntry, { at, text, own, common }: Purchase): boolean {
  const price = { [EARMARKED]: own, [POINTS]: common }[entry.currency];
  const late = entry.at - at;
  return (
    entry.to === BANK &&
    entry.amount === price &&
    late >= 0 &&
    late < SAME_MOMENT &&
    entry.reason.endsWith(`: ${text}`)
  );
}

function refundsOf(facts: Facts, sheet: BuildSheet, purchase: Purchase, reason: string): Effect[] {
  if (sheet.kind === "npc")
    return [
      movePool(sheetAccount(sheet.id), fundOf(sheet), purchase.common, reason, { secret: sheet.hidden }),
    ];
  if (purchase.entryIds) return refunds(facts, purchase.entryIds, reason);
  return paymentsFor(sheet, purchase).flatMap((payment) => {
    const entry = facts
      .entries(payment.currency, payment.from)
      .find((each) => looksLikePayment(each, purchase));
    return entry
      ? refunds(facts, [entry.id], reason)
      : pay({ ...payment, from: BANK, to: payment.from, reason });
  });
}

/** table.reversal: the one way to undo a purchase, from the sheet or from the ledger. */
function reversal(facts: Facts, { sheetId, purchaseId }: Receipt, why?: string): DeedResult | Refusal {
  const sheet = inPlay(facts, sheetId);
  if (!sheet) return refuse(RULE, "A purchase can be reversed only while its sheet is in play.");
  const standing = purchasesOf(facts, sheetId).filter(({ reversed }) => !reversed);
  const found = standing.find(({ id }) => id === purchaseId);
  if (!found) return refuse(RULE, "That purchase has already been reversed.");
  const { id, ...purchase } = found;
  const later = standing.findLast(({ item }) => item === purchase.item);
  if (later !== found) return refuse(RULE, `Reverse the later purchase of ${later?.text} first.`);
  const data = frozen(facts, sheet) ?? without(sheet.data, purchase);
  if (isRefusal(data)) return data;
  if (!data || spentOn(sheet.data) - spentOn(data) < purchase.own + purchase.common) {
    return refuse(RULE, `${sheet.data.name} no longer has what was bought.`);
  }
  const because = why ? `: ${why}` : "";
  const message = `A referee reversed ${data.name}'s purchase of ${purchase.text}${because || "."}`;
  const effects: Effect[] = [
    changeData(sheet, data, `Purchase of ${purchase.text} reversed`),
    ...refundsOf(facts, sheet, purchase, `Reversed: ${data.name}, ${purchase.text}${because}`),
    purchaseRecord.of(sheetId).put(id, { ...purchase, reversed: true }),
    { type: "notify", people: sheet.ownerId ? [sheet.ownerId] : [], text: message, link: { sheet: sheetId } },
  ];
  return { effects, message };
}

export const reversePurchase = defineDeed({
  id: "reversePurchase",
  by: "gm",
  input: z.object({ sheetId: z.string(), purchaseId: z.string() }),
  run: (receipt, _person, world) => reversal(world, receipt),
});

/** Looks among the purchases of the sheet that paid, and of its followers. */
function unreceipted(entry: LedgerEntry, facts: Facts): Receipt | undefined {
  const payerId = entry.to === BANK && holderOf(entry.from, "sheet");
  if (!payerId) return undefined;
  const fitting = [payerId, ...facts.children(payerId).map(({ id }) => id)]
    .flatMap((sheetId) => purchasesOf(facts, sheetId))
    .filter((purchase) => !purchase.entryIds && looksLikePayment(entry, purchase));
  const [latest] = fitting.toSorted((a, b) => b.at - a.at);
  return latest && { sheetId: latest.sheetId, purchaseId: latest.id };
}

export function paidFor(entry: LedgerEntry, facts: Facts): PaidFor | undefined {
  const receipt = receiptRecord.get(facts, entry.id) ?? unreceipted(entry, facts);
  const purchase = receipt && purchaseRecord.of(receipt.sheetId).get(facts, receipt.purchaseId);
  if (!purchase) return undefined;
  return {
    what: `${sheetOf(facts, receipt.sheetId)?.data.name ?? "A deleted sheet"}'s ${purchase.text}`,
    reverse(why) {
      const result = reversal(facts, receipt, why);
      return isRefusal(result) ? result : result.effects;
    },
  };
}
