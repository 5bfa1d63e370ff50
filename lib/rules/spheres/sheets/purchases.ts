import * as z from "zod";
import { changeData, type Effect } from "../../core/effect";
import { defineDeed } from "../../core/deed";
import { BANK, sheetAccount, type Payment } from "../../core/ledger";
import type { Person } from "../../core/people";
import { payFor } from "../../core/purchase";
import { defineSheetRecord } from "../../core/record";
import { decline, isRefusal, refuse, type Refusal } from "../../core/refusal";
import { controls } from "../../core/sheet";
import { sum } from "../../core/words";
import type { Facts } from "../../core/world";
import { catalogueOf } from "../catalogue";
import { characterOf, earmarkedFor, followersOf, inPlay, storedBy } from "../league/roster";
import { fundFor, heldBy } from "../pool/accounts";
import { ATTRIBUTE_NAMES, ATTRIBUTES, EARMARKED, figure, points, POINTS } from "../vocabulary";
import {
  isTamer,
  levelOf,
  MOST_POINTS,
  spentOn,
  valueOf,
  withLevel,
  type Build,
  type BuildSheet,
} from "./build";

const purchaseSchema = z.object({
  sheetId: z.string(),
  /** An attribute, or an ability's id. */
  item: z.string(),
  count: z.number(),
  text: z.string(),
  at: z.number(),
  /** Paid from points that only this sheet may spend, and from the common purse. */
  own: z.number(),
  common: z.number(),
  reversed: z.boolean(),
  /** The entries that paid for it. Release 0.1.0 kept none. */
  entryIds: z.array(z.string()).optional(),
  /** The tool that gave the ability before, if this purchase named another. */
  oldTool: z.string().optional(),
});
export type Purchase = z.infer<typeof purchaseSchema>;

export const purchaseRecord = defineSheetRecord({
  kind: "purchase",
  version: 1,
  key: "id",
  schema: purchaseSchema,
  ids: ["sheetId", "entryIds"],
});

/** An NPC's own points are those that it holds unspent, and its common purse is its controller's claim. */
export function purseOf(facts: Facts, sheet: BuildSheet): { own: number; common: number } {
  if (sheet.kind === "npc") {
    return { own: heldBy(facts, sheet.id) - spentOn(sheet.data), common: fundFor(facts, sheet) };
  }
  return { own: earmarkedFor(facts, sheet.id), common: storedBy(facts, sheet.parentId ?? sheet.id) };
}

export function frozen(facts: Facts, sheet: BuildSheet): Refusal | undefined {
  const where = facts.engagedIn(sheet.id);
  if (!where) return undefined;
  return refuse(
    "spheres.bidding",
    `${sheet.data.name} is frozen until “${facts.procedure(where)?.title}” has its result.`,
  );
}

export function ownSheet(facts: Facts, person: Person, sheetId: string): BuildSheet | Refusal {
  const sheet = inPlay(facts, sheetId);
  return sheet && controls(person, sheet)
    ? sheet
    : decline("forbidden", "That isn't one of your sheets in play.");
}

function improved(
  facts: Facts,
  build: Build,
  item: string,
  count: number,
  tool: string,
): [Build, string] | Refusal {
  const attribute = ATTRIBUTES.find((each) => each === item);
  if (attribute) {
    const bought = build.points[attribute] + count;
    if (bought > MOST_POINTS)
      return refuse("spheres.attributes", `An attribute takes at most ${points(MOST_POINTS)}.`);
    const text = `${ATTRIBUTE_NAMES[attribute]} ${figure(valueOf(attribute, bought))}`;
    return [{ ...build, points: { ...build.points, [attribute]: bought } }, text];
  }
  const ability = catalogueOf(facts).find(({ id, withdrawn }) => id === item && !withdrawn);
  if (!ability) return refuse("spheres.abilities", "That ability is not on sale in this league.");
  const level = levelOf(build, item) + count;
  if (level > ability.topLevel) {
    return refuse("spheres.abilities", `${ability.name} goes up to level ${ability.topLevel}, not ${level}.`);
  }
  const next = withLevel(build, ability, level);
  const abilities = next.abilities.map((owned) => (owned.id === item && tool ? { ...owned, tool } : owned));
  return [{ ...next, abilities }, `${ability.name} ${level}`];
}

function tooDear(facts: Facts, sheet: BuildSheet, text: string, cost: number, means: number): Refusal {
  const short = `${text} costs ${points(cost)}, and ${sheet.data.name} can spend ${figure(means)}.`;
  if (sheet.kind === "npc") return refuse(sheet.ownerId ? "spheres.pool-claim" : "spheres.pool", short);
  const character = characterOf(facts, sheet);
  const kin = character ? [character, ...followersOf(facts, character.id)] : [];
  const reserved = sum(kin.filter(({ id }) => id !== sheet.id).map(({ id }) => earmarkedFor(facts, id)));
  if (reserved === 0) return refuse("spheres.start", short);
  return refuse(
    "spheres.absorb",
    `${short} Another ${figure(reserved)} are earmarked for those who absorbed them.`,
  );
}

/** What a character pays for a purchase. The Pool follows an NPC's sheet by itself. */
export function paymentsFor(sheet: BuildSheet, { own, common, text }: Purchase): Payment[] {
  if (sheet.kind === "npc") return [];
  const spent = { to: BANK, reason: `${sheet.data.name}: ${text}`, secret: sheet.hidden };
  const purse = sheetAccount(sheet.parentId ?? sheet.id);
  return [
    { ...spent, currency: EARMARKED, from: sheetAccount(sheet.id), amount: own, rule: "spheres.absorb" },
    { ...spent, currency: POINTS, from: purse, amount: common, rule: "spheres.start" },
  ];
}

export const buy = defineDeed({
  id: "buy",
  by: "player",
  input: z.object({
    sheetId: z.string(),
    item: z.string(),
    count: z.int().min(1).max(MOST_POINTS).default(1),
    tool: z.string().trim().max(60).default(""),
  }),
  run({ sheetId, item, count, tool }, person, world) {
    const sheet = ownSheet(world, person, sheetId);
    if (isRefusal(sheet)) return sheet;
    if (isTamer(sheet)) return refuse("spheres.attributes", "A Tamer's points go into their monsters.");
    if (sheet.kind === "motd") return refuse("spheres.motd", "A Monster of the Day stays as it was built.");
    if (tool && sheet.kind !== "monster")
      return refuse("spheres.classes", "Only a Tamer's monster is served by tools.");
    const result = frozen(world, sheet) ?? improved(world, sheet.data, item, count, tool);
    if (isRefusal(result)) return result;
    const [data, text] = result;
    const cost = spentOn(data) - spentOn(sheet.data);
    const purse = purseOf(world, sheet);
    if (cost > purse.own + purse.common) return tooDear(world, sheet, text, cost, purse.own + purse.common);
    const own = Math.min(cost, purse.own);
    const purchase = { sheetId, item, count, text, at: world.now, own, common: cost - own, reversed: false };
    const purchaseId = world.newId();
    const paid = payFor({ sheetId, purchaseId }, paymentsFor(sheet, purchase), world);
    const oldTool = tool ? sheet.data.abilities.find(({ id }) => id === item)?.tool : undefined;
    const message = `${data.name} now has ${text}, for ${points(cost)}.`;
    const effects: Effect[] = [
      ...paid.effects,
      changeData(sheet, data, `Bought ${text}`),
      purchaseRecord.of(sheetId).put(purchaseId, { ...purchase, entryIds: paid.entryIds, oldTool }),
      { type: "announce", text: message, gmOnly: true, link: { sheet: sheetId } },
    ];
    return { effects, message };
  },
});

export function purchasesOf(facts: Facts, sheetId: string): (Purchase & { id: string })[] {
  return purchaseRecord
    .of(sheetId)
    .all(facts)
    .map(({ id, data }) => ({ ...data, id }));
}
