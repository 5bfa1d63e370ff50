import * as z from "zod";
import { defineSingleRecord } from "../core/record";
import type { Facts } from "../core/world";
import { COLOURS, figure, points } from "./vocabulary";

export const EFFECTS = [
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
] as const;
export type AbilityEffect = (typeof EFFECTS)[number];

/** Low enough that every product of multipliers is still an exact integer. */
export const TOP_LEVEL = 20;
export const MOST_ABILITIES = 100;

/** `amount` names the effect's one number, and `most` is its limit. */
export const EFFECT_TERMS: Record<AbilityEffect, { name: string; amount?: string; most?: number }> = {
  evolution: { name: "Go up a stage" },
  area: { name: "Hit every enemy" },
  divided: { name: "Split an attack" },
  disable: { name: "Switch an ability off", amount: "Rounds a level", most: 10 },
  team: { name: "Attack as a team" },
  heal: { name: "Heal an ally", amount: "HP a level", most: 1_000_000 },
  fusion: { name: "Fuse with an ally" },
  powerUp: { name: "Raise an attribute", amount: "Percent a level", most: 100 },
  regeneration: { name: "Regain HP each round", amount: "HP a level", most: 1_000_000 },
  text: { name: "Text for the referee" },
};

export const abilitySchema = z.object({
  id: z.string().max(60),
  name: z.string().trim().max(40),
  colour: z.enum(COLOURS),
  price: z.int(),
  topLevel: z.int(),
  passive: z.boolean(),
  effect: z.enum(EFFECTS),
  amount: z.int(),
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

/** What it does at this level, or, with no level, what each level does. */
export function effectText(ability: Pick<Ability, "effect" | "amount" | "text">, level?: number): string {
  const amount = ability.amount * (level ?? 1);
  const each = level === undefined ? " a level" : "";
  switch (ability.effect) {
    case "evolution":
      return `Action: go up a stage, as far as ${level ? `stage ${level}` : "the level"}. Stage n multiplies every attribute by n + 1.`;
    case "area":
      return "An attack may hit every enemy in full.";
    case "divided":
      return `An attack may be split evenly over up to ${level ? level + 1 : "level + 1"} targets.`;
    case "disable":
      return `Action: one of an enemy's abilities stops working for ${points(amount, "round")}${each}.`;
    case "team":
      return "Allies who have it and attack one target add their Attack together, at the slowest one's Speed.";
    case "heal":
      return `Action: an ally, or the user, regains ${figure(amount)} HP${each}.`;
    case "fusion":
      return "Action of two allies who have it: they fight on as one, with their attributes added.";
    case "powerUp":
      return `Action: one attribute is ${amount}% higher${each} for the battle, once for each attribute.`;
    case "regeneration":
      return `Regains ${figure(amount)} HP${each} at the end of each round.`;
    case "text":
      return ability.text;
  }
}
