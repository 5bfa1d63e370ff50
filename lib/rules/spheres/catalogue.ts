import * as z from "zod";
import { sameJson } from "../core/json";
import { defineSingleRecord } from "../core/record";
import type { Facts } from "../core/world";
import { partSchema } from "./abilities/part-schema";
import { tidied, type Part } from "./abilities/parts";
import { partsOf, SHORTHANDS } from "./abilities/workings";
import { COLOURS } from "./vocabulary";

/** Each but the last two is short for an ability of one part: see `partsOf`. */
const EFFECTS = [
  "evolution",
  "area",
  "divided",
  "disable",
  "team",
  "heal",
  "fusion",
  "powerUp",
  "regeneration",
  "text",
  "parts",
] as const;
export type AbilityEffect = (typeof EFFECTS)[number];

/** Low enough that every product of multipliers is still an exact integer. */
export const TOP_LEVEL = 20;
export const MOST_ABILITIES = 100;
export const MOST_PRICE = 10_000;

export const abilitySchema = z.object({
  id: z.string().max(60),
  name: z.string().trim().max(40),
  colour: z.enum(COLOURS),
  price: z.int(),
  topLevel: z.int(),
  passive: z.boolean(),
  effect: z.enum(EFFECTS),
  amount: z.int(),
  /** Where `effect` is "parts". */
  parts: z.array(partSchema).max(100).optional(),
  text: z.string().trim().max(500),
  /** No longer on sale. Those who bought it keep it. */
  withdrawn: z.boolean(),
});
export type Ability = z.infer<typeof abilitySchema>;

function starter(
  effect: AbilityEffect,
  name: string,
  colour: Ability["colour"],
  price: number,
  topLevel: number,
  amount = 0,
): Ability {
  const passive = effect === "regeneration";
  return { id: effect, name, colour, price, topLevel, passive, effect, amount, text: "", withdrawn: false };
}

/** spheres.abilities: the game's own list is lost, so this one is Tamerhall's. */
export const STARTER_CATALOGUE: Ability[] = [
  starter("evolution", "Evolution", "White", 4, 5),
  starter("area", "Area Effect", "Red", 3, 1),
  starter("divided", "Divided Attack", "Red", 1, 5),
  starter("disable", "Disable", "Red", 3, 5, 1),
  starter("team", "Team Attack", "Green", 3, 1),
  starter("heal", "Heal", "Green", 2, 10, 50),
  starter("fusion", "Fusion", "Green", 5, 1),
  starter("powerUp", "Power Up", "Black", 2, 5, 50),
  starter("regeneration", "Regeneration", "Black", 3, 10, 10),
];

export const catalogueRecord = defineSingleRecord({
  kind: "catalogue",
  name: "abilities",
  version: 1,
  schema: z.array(abilitySchema),
  // An ability's id is a name within its catalogue, which sheets and purchases repeat: it never changes.
  ids: [],
});

export function catalogueOf(facts: Facts): Ability[] {
  return catalogueRecord.get(facts) ?? STARTER_CATALOGUE;
}

/** The form in which an ability is edited. */
export function speltOut(ability: Ability): Ability & { parts: Part[] } {
  const text = SHORTHANDS[ability.effect] ? "" : ability.text;
  return { ...ability, effect: "parts", amount: 0, parts: partsOf(ability), text };
}

/** The form in which it is stored: with an `effect` and an `amount` that say it all, where they can. */
export function shortened({ parts: given = [], ...ability }: Ability): Ability {
  if (ability.effect !== "parts") return ability;
  const parts = given.map(tidied);
  const amount = parts[0]?.amount ?? 0;
  if (parts.length === 0) return { ...ability, effect: "text" };
  const effect = EFFECTS.find(
    (each) => !ability.text && sameJson(partsOf({ effect: each, amount, text: "" }), parts),
  );
  return effect ? { ...ability, effect, amount } : { ...ability, amount: 0, parts };
}
