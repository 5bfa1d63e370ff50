import * as z from "zod";
import { changeData, type Effect } from "../../core/effect";
import { defineDeed } from "../../core/deed";
import { BANK, sheetAccount, type Payment } from "../../core/ledger";
import type { Person } from "../../core/people";
import { payFor } from "../../core/purchase";
import { isRefusal, refuse, type Refusal } from "../../core/refusal";
import { asKind, controls, type Sheet, type SheetData } from "../../core/sheet";
import { listOf } from "../../core/words";
import { countWords } from "../../text/count-words";
import { renderMarkdown } from "../../text/markdown";
import type { Facts } from "../../core/world";
import { POKEMON } from "../sheets/pokemon-data";
import { TRAINER } from "../sheets/trainer-data";
import { EXPERIENCE, VOLTAGE } from "../vocabulary";
import { openWagerOf } from "../wager/start";
import { allWins, winRecord } from "../wager/wins";
import { downtimeOf, type Downtime } from "./downtime";
import { purchaseRecord } from "./reversal";
import { pokemonUpgrades, trainerUpgrades, type Listing, type Upgrade } from "./upgrades";

const TRAINING_SCENE = "Training";

export interface Shop {
  downtime: Downtime;
  listings: Listing[];
  /** Whose Voltage pays. */
  trainer: { id: string; name: string } | null;
  voltage: number;
  /** Null for a Trainer. */
  experience: number | null;
  /** The Trainer's wagers that were won in this Downtime, and not yet used. */
  wins: { id: string; attempt: string }[];
}

function upgradesOf(sheet: Sheet): Upgrade<SheetData>[] {
  const trainer = asKind(TRAINER, sheet);
  const pokemon = asKind(POKEMON, sheet);
  return trainer ? trainerUpgrades(trainer.data) : pokemon ? pokemonUpgrades(pokemon.data) : [];
}

export function shopFor(sheet: Sheet, facts: Facts): Shop {
  const downtime = downtimeOf(facts);
  const payer = asKind(TRAINER, sheet) ?? asKind(TRAINER, facts.sheet(sheet.parentId ?? ""));
  const trainer = payer?.ownerId === sheet.ownerId ? payer : undefined;
  const free = (currency: string, id: string): number =>
    Math.max(0, facts.balance(currency, sheetAccount(id)) - facts.held(currency, sheetAccount(id)));
  return {
    downtime,
    listings: upgradesOf(sheet).map(({ id, kind, label, cost, asks }) => ({ id, kind, label, cost, asks })),
    trainer: trainer ? { id: trainer.id, name: trainer.data.name } : null,
    voltage: trainer ? free(VOLTAGE, trainer.id) : 0,
    experience: sheet.kind === POKEMON.id ? free(EXPERIENCE, sheet.id) : null,
    wins: (downtime.open ? allWins(facts) : [])
      .filter(({ win }) => win.trainerId === trainer?.id && win.downtime === downtime.number)
      .map(({ id, win }) => ({ id, attempt: win.attempt })),
  };
}

const purchase = z.object({
  sheetId: z.string().max(100),
  upgrade: z.string().max(100),
  /** How much of the price Experience pays. Voltage pays the rest. */
  experience: z.number().default(0),
  name: z.string().trim().max(60).default(""),
  action: z.string().trim().max(100).default(""),
  post: z.string().trim().max(10_000),
  wagerId: z.string().max(100).optional(),
});
type Purchase = z.infer<typeof purchase>;

function payments(
  sheet: Sheet,
  shop: Shop,
  { cost, label }: Listing,
  experience: number,
): Payment[] | Refusal {
  const rule = shop.experience === null ? "voltage.improve-trainer" : "voltage.improve-pokemon";
  const voltage = cost - experience;
  if (shop.experience === null && experience !== 0) {
    return refuse("voltage.experience", "Experience pays only for a Pokémon's own stats and Assists.");
  }
  const most = Math.min(cost, shop.experience ?? 0);
  if (!Number.isInteger(experience) || experience < 0 || experience > most) {
    return refuse(
      "voltage.experience",
      `${sheet.data.name} can put from 0 to ${most} Experience towards this.`,
    );
  }
  if (voltage > shop.voltage) {
    return refuse(
      rule,
      `That takes ${voltage} Voltage, and ${shop.trainer?.name ?? "its Trainer"} has ${shop.voltage}.`,
    );
  }
  const spend = (currency: string, id: string | undefined, amount: number): Payment[] =>
    id
      ? [{ currency, from: sheetAccount(id), to: BANK, amount, reason: `${sheet.data.name}: ${label}`, rule }]
      : [];
  return [...spend(EXPERIENCE, sheet.id, experience), ...spend(VOLTAGE, shop.trainer?.id, voltage)];
}

function whyNot(
  sheet: Sheet,
  shop: Shop,
  listing: Listing,
  input: Purchase,
  person: Person,
  facts: Facts,
): Refusal | undefined {
  const wrong = (sentence: string): Refusal => refuse("voltage.downtime", sentence);
  if (!shop.downtime.open) return wrong("Upgrades can be bought only in Downtime, which the GM opens.");
  if (sheet.kind === POKEMON.id && facts.engagedIn(sheet.id))
    return wrong(`${sheet.data.name} is in a battle.`);
  // Anyone else could find the secret stake by trying what the Trainer can still afford.
  if (person.id !== sheet.ownerId && shop.trainer && openWagerOf(shop.trainer.id, facts)) {
    return refuse(
      "voltage.stockpile",
      `While ${shop.trainer.name} has a wager open, only their player can buy.`,
    );
  }
  const missing = listing.asks.filter((word) => !input[word]);
  if (missing.length > 0)
    return refuse("voltage.improve-trainer", `${listing.label} needs its ${listOf(missing)}.`);
  if (countWords(input.post) === 0) return wrong("Write a post about the training.");
  const { excess } = renderMarkdown(input.post);
  if (excess) return wrong(excess);
  if (shop.downtime.wagerFor.includes(listing.kind) && !shop.wins.some(({ id }) => id === input.wagerId)) {
    return wrong("The GM asks for a won wager first: one from this Downtime, that nothing has used yet.");
  }
}

export const buyDeed = defineDeed({
  id: "buy",
  by: "player",
  input: purchase,
  run(input, person, world) {
    const sheet = world.sheet(input.sheetId);
    if (!sheet?.ownerId || !controls(person, sheet) || sheet.status !== "approved") {
      return refuse("voltage.downtime", "You can buy only for your own approved sheets.");
    }
    const upgrade = upgradesOf(sheet).find(({ id }) => id === input.upgrade);
    if (!upgrade)
      return refuse("voltage.downtime", "That upgrade isn't on offer. It may have been bought already.");
    const shop = shopFor(sheet, world);
    const bought = {
      ...upgrade,
      label: upgrade.asks.length > 0 ? `${upgrade.label}, ${input.name}` : upgrade.label,
    };
    const price =
      whyNot(sheet, shop, upgrade, input, person, world) ?? payments(sheet, shop, bought, input.experience);
    if (isRefusal(price)) return price;
    const purchaseId = world.newId();
    const paid = payFor({ sheetId: sheet.id, purchaseId }, price, world);
    const news = `${sheet.data.name} trains: ${bought.label}.`;
    const effects: Effect[] = [
      ...paid.effects,
      changeData(sheet, upgrade.apply(input), `Trained: ${bought.label}`),
      { type: "post", scene: TRAINING_SCENE, authorId: person.id, body: input.post },
      { type: "announce", text: news, gmOnly: sheet.hidden, link: { sheet: sheet.id } },
    ];
    const used =
      shop.downtime.wagerFor.includes(upgrade.kind) && allWins(world).find(({ id }) => id === input.wagerId);
    if (used) effects.push(winRecord.put(used.id, { ...used.win, downtime: null }));
    effects.push(
      purchaseRecord.of(sheet.id).put(purchaseId, {
        label: bought.label,
        gain: upgrade.asks.length > 0 ? { ...upgrade.gain, name: input.name } : upgrade.gain,
        entryIds: paid.entryIds,
        win: used ? { id: used.id, downtime: shop.downtime.number } : null,
      }),
    );
    return { effects, message: news };
  },
});
