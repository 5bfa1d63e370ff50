import type { Options } from "../core/options";

// prettier-ignore
export const TYPES = [
  "Normal", "Fire", "Water", "Electric", "Grass", "Ice", "Fighting", "Poison", "Ground",
  "Flying", "Psychic", "Bug", "Rock", "Ghost", "Dragon", "Dark", "Steel",
] as const;
/** voltage.dex */
export const ALL_TYPES = [...TYPES, "Fairy"] as const;
export type Type = (typeof ALL_TYPES)[number];

export function typesIn(options: Options): readonly Type[] {
  return options.dex === "all" ? ALL_TYPES : TYPES;
}

export const STATS = ["hp", "attack", "defense", "speed", "spAttack", "spDefense"] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Record<Stat, number>;

export const STAT_NAMES: Record<Stat, string> = {
  hp: "HP",
  attack: "Attack",
  defense: "Defense",
  speed: "Speed",
  spAttack: "Special Attack",
  spDefense: "Special Defense",
};

export const STAT_SHORT: Record<Stat, string> = {
  hp: "HP",
  attack: "At",
  defense: "Df",
  speed: "Sp",
  spAttack: "SA",
  spDefense: "SD",
};

export function statsFrom(valueOf: (stat: Stat) => number): Stats {
  return Object.fromEntries(STATS.map((stat) => [stat, valueOf(stat)])) as Stats;
}

/** voltage.stats: HP is doubled, so a point buys two. */
export function perPoint(stat: Stat): number {
  return stat === "hp" ? 2 : 1;
}

export const CATEGORIES = ["Physical", "Special", "Status"] as const;
export type Category = (typeof CATEGORIES)[number];

export const STYLE_TEXT = {
  Mobile: "The user Shifts before or after the hit.",
  Powerful: "Sends the target to another Arena, and may harm one more stat.",
  Offensive: "Takes both to another Arena, and may harm one more stat.",
  Ranged: "Reaches anyone in the Field.",
  Priority: "Readied in secret, it goes first in the next round.",
  Locking: "The target can't repeat its last Move on its next turn.",
  Trapping: "The target can't Shift on its next turn.",
  Covering: "Taunts the target, or shields another Pokémon.",
  Testing: "Reveals the target's types and one more secret.",
  Finisher: "Its defense damage goes to HP.",
  Boosting: "Restores 2 HP and 2 of one stat, even past its maximum.",
  Recovering: "Restores half of maximum HP.",
  Refresh: "Restores 2 HP and 1 of every other stat.",
  Harassing: "Takes 2 from one stat.",
} as const;
export type Style = keyof typeof STYLE_TEXT;
export const STYLES = Object.keys(STYLE_TEXT) as Style[];

export function ruleOf(style: Style): string {
  return `voltage.${style.toLowerCase()}`;
}

export function isHealing(style: Style | null): boolean {
  return style === "Boosting" || style === "Recovering" || style === "Refresh";
}

export function isAlwaysStatus(style: Style | null): boolean {
  return isHealing(style) || style === "Harassing";
}

export function namesStat(style: Style | null): boolean {
  return style === "Boosting" || style === "Harassing";
}

export interface Move {
  name: string;
  category: Category;
  type: Type;
  style: Style | null;
  /** The stat that a Boosting or Harassing Move names. */
  stat: Stat | null;
}

/** "Ranged", "Harassing (SD)", or nothing. */
export function styleName({ style, stat }: Move): string {
  return style && stat && namesStat(style) ? `${style} (${STAT_SHORT[stat]})` : (style ?? "");
}

export function moveLine(move: Move): string {
  const style = styleName(move);
  return `${move.type} · ${move.category}${style && ` · ${style}`}`;
}

export const ASSIST_TEXT = {
  Burrow: "Digs tunnels, and fills them in.",
  Burn: "Lights fires and burns things away.",
  Chill: "Freezes water and lays down ice.",
  Corrode: "Eats through obstacles with acid.",
  Crush: "Breaks rocks, walls and barriers.",
  Cut: "Severs ropes and hacks a way through plants.",
  Electrify: "Powers things, fries them, or makes a place live with current.",
  Flash: "Lights the dark and shows what hides in it.",
  Fly: "Takes to the air, with a rider or a load.",
  Gust: "Scatters smoke, fog and anything light.",
  Intuit: "Makes its own plans and grasps involved orders.",
  Soak: "Floods, douses and drenches, and opens cracks wider.",
  "Psy Power": "Turns the feelings around it into uncanny effects.",
  Sneak: "Slips by unnoticed where it is hard to see.",
  Sprint: "Runs and leaps, with a rider or a load.",
  Swim: "Crosses water and dives, with a rider or a load.",
  Tackle: "Barges heavy things aside and topples weak ones.",
} as const;
export type AssistName = keyof typeof ASSIST_TEXT;
export const ASSISTS = Object.keys(ASSIST_TEXT) as AssistName[];

export const LOYALTY_TEXT = {
  Hostile: "Heeds nobody, and looks for ways to hurt or hinder you.",
  Unfriendly: "Keeps its distance, and makes trouble when the chance comes.",
  Neutral: "Does as it is told, except when it disagrees.",
  Friendly: "Helps unasked, and refuses only what truly offends it.",
  Devoted: "Never questions you, and tries to guess what you want.",
} as const;
export type Loyalty = keyof typeof LOYALTY_TEXT;
export const LOYALTIES = Object.keys(LOYALTY_TEXT) as Loyalty[];

/** The currencies' ids. */
export const VOLTAGE = "voltage";
export const EXPERIENCE = "experience";

/** Each is dark enough to carry white text. */
export const TYPE_COLORS: Record<Type, string> = {
  Normal: "#6b6b55",
  Fire: "#c2410c",
  Water: "#2563c9",
  Electric: "#8a6d00",
  Grass: "#2f7d1f",
  Ice: "#0e7a8a",
  Fighting: "#b02a24",
  Poison: "#8f3699",
  Ground: "#8a6424",
  Flying: "#6557c4",
  Psychic: "#c72665",
  Bug: "#66750f",
  Rock: "#7a6a2b",
  Ghost: "#5f4790",
  Dragon: "#5530d6",
  Dark: "#55443a",
  Steel: "#5a6b7d",
  Fairy: "#b03a86",
};

/** voltage.wager-bonus: how many things may help in part. */
export const MAX_PARTIAL = 5;

/** voltage.wager */
export type Verdict = "success" | "cost" | "failure";

export const VERDICT_NAMES: Record<Verdict, string> = {
  success: "Success",
  cost: "Success at a cost",
  failure: "Failure",
};
