import type { Ability, AbilityEffect } from "../catalogue";
import { newPart, tidied, type Change, type Part } from "./parts";
import { partsLines } from "./wording";

export const SHORTHANDS: Partial<Record<AbilityEffect, Part>> = {
  evolution: newPart("evolution"),
  area: newPart("area"),
  divided: newPart("divided"),
  disable: newPart("disable"),
  team: newPart("team"),
  heal: { ...newPart("heal"), whom: "ally" },
  fusion: newPart("fusion"),
  powerUp: { ...newPart("raise"), attribute: "chosen" },
  regeneration: newPart("heal", "roundEnd"),
};

type Workings = Pick<Ability, "effect" | "amount" | "parts" | "text">;

/** spheres.parts: what the rules run. An ability that is only text has none. */
export function partsOf({ effect, amount, parts }: Workings): Part[] {
  const part = SHORTHANDS[effect];
  return part ? [tidied({ ...part, amount })] : (parts ?? []);
}

/** `partsOf(…).some(…)`, without making the list. Every attribute that is read asks this. */
export function hasChange({ effect, parts }: Workings, change: Change): boolean {
  return parts ? parts.some((part) => part.change === change) : SHORTHANDS[effect]?.change === change;
}

/** What the referee applies by hand. */
export function refereeText({ effect, text }: Workings): string {
  return SHORTHANDS[effect] ? "" : text;
}

/** What it does at this level, or, with no level, what each level does. */
export function effectText(ability: Workings, level?: number): string {
  return [...partsLines(partsOf(ability), level), refereeText(ability)].join(" ").trim();
}
