import * as z from "zod";
import { changeData, type Effect } from "../../core/effect";
import { copy } from "../../core/json";
import { BANK, type LedgerEntry } from "../../core/ledger";
import { receiptRecord, refunds, type PaidFor, type Receipt } from "../../core/purchase";
import { defineSheetRecord } from "../../core/record";
import { refuse, type Refusal } from "../../core/refusal";
import { asKind, type Sheet, type SheetData } from "../../core/sheet";
import type { Facts } from "../../core/world";
import { POKEMON, type Pokemon } from "../sheets/pokemon-data";
import { TRAINER, type Trainer } from "../sheets/trainer-data";
import { perPoint, STATS } from "../vocabulary";
import { winRecord } from "../wager/wins";
import { GAINS, type Gain } from "./upgrades";

const RULE = "table.reversal";

const purchaseSchema = z.object({
  label: z.string(),
  gain: z.object({ of: z.enum(GAINS), name: z.string() }),
  entryIds: z.array(z.string()),
  /** The won wager that it used up, and the Downtime in which that counts. */
  win: z.object({ id: z.string(), downtime: z.number() }).nullable(),
});
type Purchase = z.infer<typeof purchaseSchema>;

export const purchaseRecord = defineSheetRecord({
  kind: "purchase",
  version: 1,
  key: "id",
  schema: purchaseSchema,
  ids: ["entryIds", "win.id"],
});

/** Undefined if it no longer has what was bought. */
function trainerWithout(trainer: Trainer, { of, name }: Gain): Trainer | undefined {
  const data = copy(trainer);
  const named = (each: { name: string }): boolean => each.name === name;
  const [trait, quality] = [data.traits.findLast(named), data.qualities.findLast(named)];
  const item = data.items.findLast(named);
  if (of === "rank" && trait && trait.rank > Math.max(1, trait.damage)) trait.rank -= 1;
  else if (of === "healing" && trait && trait.damage < trait.rank) trait.damage += 1;
  else if (of === "enabling" && quality && !quality.disabled) quality.disabled = true;
  else if (of === "trait" && trait) data.traits = data.traits.filter((each) => each !== trait);
  else if (of === "item" && item) data.items = data.items.filter((each) => each !== item);
  else if (of === "quality" && quality) data.qualities = data.qualities.filter((each) => each !== quality);
  else return undefined;
  return data;
}

function pokemonWithout(pokemon: Pokemon, { of, name }: Gain): Pokemon | undefined {
  const data = copy(pokemon);
  const stat = STATS.find((each) => each === name);
  const assist = data.assists.find((each) => each.name === name);
  if (of === "stat" && stat && data.stats[stat] >= perPoint(stat)) data.stats[stat] -= perPoint(stat);
  else if (of === "assist" && assist && assist.rank > 0) assist.rank -= 1;
  else return undefined;
  return data;
}

function without(sheet: Sheet, gain: Gain): SheetData | undefined {
  const [trainer, pokemon] = [asKind(TRAINER, sheet), asKind(POKEMON, sheet)];
  return trainer ? trainerWithout(trainer.data, gain) : pokemon && pokemonWithout(pokemon.data, gain);
}

/** Each rank costs more than the last, so those of one thing are taken back from the top. */
function laterThan(facts: Facts, { sheetId, purchaseId }: Receipt, { name }: Gain): Purchase | undefined {
  const last = purchaseRecord
    .of(sheetId)
    .all(facts)
    .findLast(
      ({ data }) => data.gain.name === name && data.entryIds.some((id) => !facts.entry(id)?.reversed),
    );
  return last?.id === purchaseId ? undefined : last?.data;
}

function reversal(facts: Facts, receipt: Receipt, purchase: Purchase, why: string): Effect[] | Refusal {
  const sheet = facts.sheet(receipt.sheetId);
  if (sheet?.status !== "approved")
    return refuse(RULE, "A purchase can be reversed only while its sheet is in play.");
  const { name } = sheet.data;
  const where = facts.engagedIn(sheet.id);
  if (where) return refuse(RULE, `${name} is in “${facts.procedure(where)?.title}”. Finish that first.`);
  const later = laterThan(facts, receipt, purchase.gain);
  if (later) return refuse(RULE, `Reverse the later purchase of ${later.label} first.`);
  const data = without(sheet, purchase.gain);
  if (!data) return refuse(RULE, `${name} no longer has what was bought.`);
  const text = `The GM reversed ${name}'s purchase of ${purchase.label}: ${why}`;
  const effects: Effect[] = [
    changeData(sheet, data, `Purchase of ${purchase.label} reversed`),
    ...refunds(facts, purchase.entryIds, `Reversed: ${name}, ${purchase.label}: ${why}`),
    { type: "notify", people: sheet.ownerId ? [sheet.ownerId] : [], text, link: { sheet: sheet.id } },
  ];
  const { win } = purchase;
  const used = win && winRecord.get(facts, win.id);
  return used ? [...effects, winRecord.put(win.id, { ...used, downtime: win.downtime })] : effects;
}

/** Release 0.1.0 kept nothing of a purchase but its entries. */
function unrecorded({ to, rule, reason }: LedgerEntry): PaidFor | undefined {
  const bought = rule === "voltage.improve-trainer" || rule === "voltage.improve-pokemon";
  return bought && to === BANK ? { what: reason } : undefined;
}

export function paidFor(entry: LedgerEntry, facts: Facts): PaidFor | undefined {
  const receipt = receiptRecord.get(facts, entry.id);
  const purchase = receipt && purchaseRecord.of(receipt.sheetId).get(facts, receipt.purchaseId);
  if (!purchase) return unrecorded(entry);
  return {
    what: `${facts.sheet(receipt.sheetId)?.data.name ?? "A deleted sheet"}'s ${purchase.label}`,
    reverse: (why) => reversal(facts, receipt, purchase, why),
  };
}
