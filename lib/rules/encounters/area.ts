import type { Dice } from "../core/dice";
import { must } from "../core/json";
import { listOf } from "../core/words";

export const RARITIES = ["common", "uncommon", "rare"] as const;
export type Rarity = (typeof RARITIES)[number];

export const RARITY_NAMES: Record<Rarity, string> = { common: "Common", uncommon: "Uncommon", rare: "Rare" };
export const RARITY_FACES: Record<Rarity, string> = { common: "1 to 3", uncommon: "4 or 5", rare: "6" };

export const SIGNS = ["traces only", "close by", "in plain sight"] as const;
export type Signs = (typeof SIGNS)[number];

/** A kind of creature that is made afresh at each meeting, with a strength from `least` to `most`. */
export interface Wildling {
  id: string;
  kind: string;
  least: number;
  most: number;
}

/** Who lives there, by the id of a dweller or of one of its `wild`. */
export type Area = { name: string; wild?: Wildling[] } & Record<Rarity, string[]>;

export type { Dweller } from "../core/wildlife";

export interface Sighting {
  area: string;
  /** The die for the rarity, and the die for the signs. */
  faces: [number, number];
  rarity: Rarity;
  signs: Signs;
  dwellerId: string;
}

/** Why nobody can roll on this area yet, or null if they can. */
export function areaLack(area: Area): string | null {
  const missing = RARITIES.filter((rarity) => area[rarity].length === 0);
  if (missing.length === 0) return null;
  return `${area.name} is still a draft: it lists nothing ${listOf(missing, "or")}.`;
}

export function rollSighting(area: Area, dice: Dice): Sighting {
  const first = must(dice.roll(1, 6, "Encounter: how rare")[0]);
  const second = must(dice.roll(1, 6, "Encounter: how plain the signs are")[0]);
  const rarity = first <= 3 ? "common" : first <= 5 ? "uncommon" : "rare";
  const listed = area[rarity];
  // Secret, because this die's size says how many live there. Nobody owns a real d7 either.
  const place = listed.length > 1 ? must(dice.roll(1, listed.length, "Encounter: which one", true)[0]) : 1;
  return {
    area: area.name,
    faces: [first, second],
    rarity,
    signs: must(SIGNS[Math.ceil(second / 2) - 1]),
    dwellerId: must(listed[place - 1]),
  };
}

export function sightingText({ area, faces, rarity, signs }: Sighting, name: string): string {
  return `Encounter in ${area}: ${name}, ${rarity} (rolled ${faces[0]}), ${signs} (rolled ${faces[1]}).`;
}

const SIGN_WORDS: Record<Signs, string> = {
  "traces only": "has left its traces",
  "close by": "is close by",
  "in plain sight": "is in plain sight",
};

/** The same as the story tells it, without the dice. */
export function meetingText({ area, rarity, signs }: Sighting, name: string): string {
  return `In ${area}, ${name} ${SIGN_WORDS[signs]}.${rarity === "common" ? "" : ` It is ${rarity} here.`}`;
}
