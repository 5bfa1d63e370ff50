import type { Options } from "../core/options";
import type { Sheet } from "../core/sheet";
import { sum } from "../core/words";
import type { Character } from "./character";
import { healthOf, withHealth } from "./sheet-health";
import type { Modified, Part, Passive } from "./parts";
import type { Stat, Stats } from "./stats";

/** A modifier, or damage each turn, that is running. */
export interface Condition {
  name: string;
  part: Extract<Part, { kind: "modifier" | "burn" }>;
  /** Null for the rest of the battle. */
  turnsLeft: number | null;
  /** It came from the bearer's own side. */
  friendly: boolean;
  /** It began in the bearer's own turn, which doesn't count against it. */
  fresh: boolean;
}

/** What effects act on, in a battle or outside one. */
export interface Body {
  id: string;
  name: string;
  side: string;
  stats: Stats;
  health: number;
  energy: number;
  block: number;
  conditions: Condition[];
  passives: Passive[];
  severed: string[];
  friendlyFire: boolean;
  /** portal.near-death: an NPC that drops at 0, by the house rule. */
  frail: boolean;
  fate: "dead" | "dropped" | "fled" | null;
}

export function bodyOf({ id, data, ownerId }: Sheet<Character>, side: string, options: Options): Body {
  return {
    id,
    side,
    name: data.name,
    stats: { ...data.stats },
    health: healthOf(data),
    energy: 0,
    block: 0,
    conditions: [],
    passives: data.passives,
    severed: [],
    friendlyFire: data.friendlyFire,
    frail: ownerId === null && options.npcsNearDeath === "off",
    fate: null,
  };
}

/** The sheet's data, with what lasts of what has happened to its body. */
export function withLasting(data: Character, { stats, health, friendlyFire }: Body): Character {
  return withHealth({ ...data, stats, friendlyFire: friendlyFire && health === 0 }, health);
}

export function isNearDeath(body: Body): boolean {
  return body.health === 0 && !body.frail && body.fate !== "dead";
}

export function modifiersOf(body: Body, what: Modified): { name: string; amount: number }[] {
  const found = [];
  for (const { name, parts } of body.passives) {
    for (const part of parts)
      if (part.kind === "modifier" && part.what === what) found.push({ name, amount: part.amount });
  }
  for (const { name, part } of body.conditions) {
    if (part.kind === "modifier" && part.what === what) found.push({ name, amount: part.amount });
  }
  return found;
}

export function statOf(body: Body, stat: Stat): number {
  return Math.max(1, body.stats[stat] + sum(modifiersOf(body, stat).map(({ amount }) => amount)));
}

/** After a maximum has changed. */
export function keepInBounds(body: Body): void {
  body.health = Math.min(body.health, statOf(body, "health"));
  body.energy = Math.min(body.energy, statOf(body, "stamina"));
}

export function severableOf(body: Body): Passive["severable"] {
  return body.passives
    .flatMap(({ severable }) => severable)
    .filter(({ name }) => !body.severed.includes(name));
}
