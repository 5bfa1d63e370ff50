export const CLASSES = ["tamer", "hunter", "free", "wild"] as const;
export type ClassId = (typeof CLASSES)[number];

export const COLOURS = ["Black", "Green", "Red", "White"] as const;
export type Colour = (typeof COLOURS)[number];

/** spheres.classes */
export const CLASS_TERMS: Record<ClassId, { name: string; half: Colour; double: Colour }> = {
  tamer: { name: "Tamer", half: "White", double: "Black" },
  hunter: { name: "Hunter", half: "Black", double: "White" },
  free: { name: "Free Monster", half: "Green", double: "White" },
  wild: { name: "Wild Monster", half: "Green", double: "Black" },
};

export const COLOUR_MEANINGS: Record<Colour, string> = {
  Black: "attributes",
  Green: "team",
  Red: "tricks and combat",
  White: "evolution",
};

export const ATTRIBUTES = ["hp", "attack", "defense", "speed"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Attributes = Record<Attribute, number>;

export const ATTRIBUTE_NAMES: Record<Attribute, string> = {
  hp: "HP",
  attack: "Attack",
  defense: "Defense",
  speed: "Speed",
};

export const CASTES = [
  "Soldier",
  "Princess",
  "Prince",
  "Queen",
  "King",
  "Empress",
  "Emperor",
  "Knight",
  "Half-Knight",
  "Super-Knight",
  "Bishop",
  "Super-Bishop",
] as const;
export type Caste = (typeof CASTES)[number];

export const STANCES = ["Strong", "Normal", "Weak"] as const;
export type Stance = (typeof STANCES)[number];

export const KINDS = ["character", "monster", "support", "motd", "npc"] as const;
export type Kind = (typeof KINDS)[number];

/** The currencies. */
export const POINTS = "points";
export const EARMARKED = "earmarked";
export const HALVES = "halves";
export const CHALLENGE_POINTS = "challengePoints";
export const POOL = "pool";

export const WEEKLY_POINTS = 5;
export const STARTING_POINTS = 10;

const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** 25000 reads "25,000". */
export function figure(value: number): string {
  const digits = String(Math.abs(value));
  return (value < 0 ? "−" : "") + (digits.length > 3 ? digits.replace(/\B(?=(\d{3})+$)/g, ",") : digits);
}

export function points(count: number, unit = "point"): string {
  return `${figure(count)} ${unit}${count === 1 ? "" : "s"}`;
}

/** An attack's target may be one of these in place of a combatant. */
export const EVERYONE = "everyone";
export const SEVERAL = "several";

export const STANCE_TINTS: Record<Stance, string> = { Strong: "#dc2626", Normal: "#64748b", Weak: "#2563eb" };
