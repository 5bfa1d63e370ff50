import * as z from "zod";
import { changeData, pay, type Effect } from "../../core/effect";
import { defineDeed } from "../../core/deed";
import { BANK, GM_ACCOUNT, sheetAccount } from "../../core/ledger";
import { refuse } from "../../core/refusal";
import { asKind, type Sheet } from "../../core/sheet";
import type { Facts } from "../../core/world";
import { STARTING_VOLTAGE, TRAINER } from "../sheets/trainer-data";
import { VOLTAGE } from "../vocabulary";
import { harmed } from "../wager/bonuses";

const reason = z.string().trim().max(300);

/** voltage.trainer and voltage.stockpile: 5 for a player's Trainer and 5 for the GM, the first time it is approved. */
export function openingVoltage(sheet: Sheet, facts: Facts): Effect[] {
  if (sheet.kind !== TRAINER.id || sheet.status !== "approved" || sheet.ownerId === null) return [];
  const account = sheetAccount(sheet.id);
  if (facts.entries(VOLTAGE, account).some(({ rule }) => rule === "voltage.trainer")) return [];
  const grant = { currency: VOLTAGE, from: BANK, amount: STARTING_VOLTAGE };
  const who = sheet.hidden ? "A Trainer" : sheet.data.name;
  return [
    pay({ ...grant, to: account, reason: "A new Trainer's Voltage", rule: "voltage.trainer" }),
    pay({ ...grant, to: GM_ACCOUNT, reason: `${who} joins the story`, rule: "voltage.stockpile" }),
  ];
}

export const stockpileDeed = defineDeed({
  id: "stockpile",
  by: "gm",
  input: z.object({ change: z.number(), reason }),
  run({ change, reason }, _person, world) {
    const rule = "voltage.stockpile";
    const held = world.balance(VOLTAGE, GM_ACCOUNT);
    if (!Number.isInteger(change) || change === 0 || Math.abs(change) > 999) {
      return refuse(rule, "Add or take a whole number from 1 to 999.");
    }
    if (held + change < 0) return refuse(rule, `The stockpile holds ${held}, so it can't lose ${-change}.`);
    if (!reason) return refuse(rule, "Say why: everyone sees a change to the stockpile.");
    const [from, to] = change > 0 ? [BANK, GM_ACCOUNT] : [GM_ACCOUNT, BANK];
    const message = `The GM's stockpile goes from ${held} to ${held + change}: ${reason}`;
    const payment = pay({ currency: VOLTAGE, from, to, amount: Math.abs(change), reason, rule });
    return { effects: [payment, { type: "announce", text: message }], message };
  },
});

/** Damage that the story does to a Trainer outside a wager. */
export const harmDeed = defineDeed({
  id: "harm",
  by: "gm",
  input: z.object({ sheetId: z.string().max(100), what: z.string().max(100), reason }),
  run({ sheetId, what, reason }, _person, world) {
    const sheet = asKind(TRAINER, world.sheet(sheetId));
    const result = sheet?.status === "approved" ? harmed(sheet.data, what) : undefined;
    if (!sheet || !result)
      return refuse("table.override", "Pick a Trait, Quality or Item that is still intact.");
    if (!reason) return refuse("table.override", "Say what caused the damage.");
    const message = `${sheet.data.name}'s ${result.text}: ${reason}`;
    const news: Effect = { type: "announce", text: message, gmOnly: sheet.hidden, link: { sheet: sheetId } };
    return { effects: [changeData(sheet, result.data, message), news], message };
  },
});
