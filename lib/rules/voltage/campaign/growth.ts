import * as z from "zod";
import { changeData, type Effect } from "../../core/effect";
import { defineDeed } from "../../core/deed";
import { mergeEdit } from "../../core/edit";
import { sameJson } from "../../core/json";
import { isRefusal, refuse, type Refusal } from "../../core/refusal";
import { asKind, errorsIn, type Sheet } from "../../core/sheet";
import type { Facts, World } from "../../core/world";
import { dexOf } from "../pokedex/campaign";
import { checkPokemon } from "../sheets/check-pokemon";
import {
  MAX_LEVEL,
  MAX_STAT,
  POKEMON,
  pokemonSchema,
  statsSchema,
  type Pokemon,
} from "../sheets/pokemon-data";
import { TRAINER } from "../sheets/trainer-data";
import { LOYALTIES, perPoint, STATS, statsFrom } from "../vocabulary";

const id = z.string().max(100);
const reason = z.string().trim().max(300);

function inPlay(sheetId: string, facts: Facts, rule: string): Sheet<Pokemon> | Refusal {
  const sheet = asKind(POKEMON, facts.sheet(sheetId));
  return sheet?.status === "approved" ? sheet : refuse(rule, "Pick an approved Pokémon.");
}

function checkLevel(level: number, lowest: number, rule: string): Refusal | undefined {
  const fits = Number.isInteger(level) && level >= lowest && level <= MAX_LEVEL;
  return fits ? undefined : refuse(rule, `The Level must be a whole number from ${lowest} to ${MAX_LEVEL}.`);
}

function spread(sheet: Sheet, text: string): Effect[] {
  const link = { sheet: sheet.id };
  const told: Effect[] = sheet.ownerId ? [{ type: "notify", people: [sheet.ownerId], text, link }] : [];
  return [{ type: "announce", text, link, gmOnly: sheet.hidden }, ...told];
}

/** voltage.capture */
export function catchPokemon(
  wild: Sheet<Pokemon>,
  {
    trainerId,
    name,
    level,
    loyalty,
    keepWild,
  }: Pick<Pokemon, "name" | "level" | "loyalty"> & { trainerId: string; keepWild: boolean },
  world: World,
): { sheet: Sheet; handOver: Effect; message: string } | Refusal {
  const rule = "voltage.capture";
  const trainer = asKind(TRAINER, world.sheet(trainerId));
  if (trainer?.status !== "approved" || !trainer.ownerId)
    return refuse(rule, "Pick a player's approved Trainer.");
  const wrong = checkLevel(level, 1, rule);
  if (wrong) return wrong;
  const data = { ...wild.data, name: name || wild.data.name, level, loyalty, notes: "" };
  const change = { ownerId: trainer.ownerId, parentId: trainer.id, hidden: false, veteran: true, data };
  const sheet = { ...wild, ...change, id: keepWild ? world.newId() : wild.id };
  const note = `Caught by ${trainer.data.name}`;
  return {
    sheet,
    handOver: keepWild
      ? { type: "addSheet", sheet, note }
      : { type: "changeSheet", id: wild.id, change, note },
    message: `${trainer.data.name} catches ${data.name}, a Level ${level} ${data.species}. It is ${loyalty}.`,
  };
}

export const captureDeed = defineDeed({
  id: "capture",
  by: "gm",
  input: z.object({
    sheetId: id,
    trainerId: id,
    name: z.string().trim().max(60),
    level: z.number(),
    loyalty: z.enum(LOYALTIES),
    /** One of many is caught, and the wild sheet stays. */
    keepWild: z.boolean(),
  }),
  run({ sheetId, ...terms }, _person, world) {
    const rule = "voltage.capture";
    const wild = inPlay(sheetId, world, rule);
    if (isRefusal(wild)) return wild;
    if (wild.ownerId !== null || wild.parentId !== null) return refuse(rule, `${wild.data.name} isn't wild.`);
    if (!terms.keepWild && world.engagedIn(wild.id)) {
      return refuse(rule, `${wild.data.name} is still in a battle. Confirm its result first.`);
    }
    const caught = catchPokemon(wild, terms, world);
    if (isRefusal(caught)) return caught;
    return { effects: [caught.handOver, ...spread(caught.sheet, caught.message)], message: caught.message };
  },
});

export const loyaltyDeed = defineDeed({
  id: "loyalty",
  by: "gm",
  input: z.object({ sheetId: id, loyalty: z.enum(LOYALTIES), reason }),
  run({ sheetId, loyalty, reason }, _person, world) {
    const rule = "voltage.loyalty";
    const sheet = inPlay(sheetId, world, rule);
    if (isRefusal(sheet)) return sheet;
    if (sheet.data.loyalty === loyalty) return refuse(rule, `${sheet.data.name} is ${loyalty} already.`);
    if (!reason) return refuse(rule, "Say why its Loyalty changes.");
    const message = `${sheet.data.name} is now ${loyalty}: ${reason}`;
    return {
      effects: [changeData(sheet, { ...sheet.data, loyalty }, message), ...spread(sheet, message)],
      message,
    };
  },
});

const gainsSchema = pokemonSchema.pick({ species: true, types: true, moves: true, assists: true });

export const levelDeed = defineDeed({
  id: "level",
  by: "gm",
  input: gainsSchema.extend({
    sheetId: id,
    /** What the GM was looking at, so that nothing gained meanwhile is written over. */
    from: gainsSchema.partial().extend(pokemonSchema.pick({ level: true, assists: true }).shape),
    level: z.number(),
    /** Stat points to add, before HP is doubled. */
    points: statsSchema,
  }),
  run({ sheetId, from, points, ...edited }, _person, world) {
    const rule = "voltage.level";
    const sheet = inPlay(sheetId, world, rule);
    if (isRefusal(sheet)) return sheet;
    const before = sheet.data;
    if (from.level !== before.level || !sameJson(from.assists, before.assists)) {
      return refuse(rule, `${before.name} has changed since you opened this. Close it, and look again.`);
    }
    const gains = mergeEdit(from, edited, before);
    if (isRefusal(gains)) return gains;
    if (world.engagedIn(sheetId))
      return refuse(rule, `${before.name} is in a battle. Confirm its result first.`);
    const stats = statsFrom((stat) => before.stats[stat] + points[stat] * perPoint(stat));
    if (STATS.some((stat) => stats[stat] > MAX_STAT))
      return refuse(rule, `No stat can go above ${MAX_STAT}.`);
    const dex = dexOf(world);
    const data = { ...before, ...gains, stats, species: dex.find(gains.species)?.name ?? gains.species };
    // What the GM once let through doesn't stand in the way of a Level.
    const excused = errorsIn(checkPokemon(before, false, dex)).map(({ message }) => message);
    const flaw = errorsIn(checkPokemon(data, false, dex)).find(({ message }) => !excused.includes(message));
    const wrong = checkLevel(gains.level, before.level, rule) ?? (flaw && refuse(flaw.rule, flaw.message));
    if (wrong) return wrong;
    if (sameJson(data, before)) return refuse(rule, "Nothing has changed. Raise the Level, or add a gain.");
    const grown = data.level > before.level ? `reaches Level ${data.level}` : "grows";
    const evolved = data.species === before.species ? "" : `, and evolves into ${data.species}`;
    const message = `${before.name} ${grown}${evolved}!`;
    return { effects: [changeData(sheet, data, message), ...spread(sheet, message)], message };
  },
});
