export const STAGES = ["Fresh", "In-Training", "Rookie", "Champion", "Ultimate", "Mega"] as const;
export type Stage = (typeof STAGES)[number];

export const SIZES = ["Tiny", "Small", "Medium", "Large", "Huge"] as const;
export type Size = (typeof SIZES)[number];

export const STATS = ["attack", "defense", "health", "agility"] as const;
export type Stat = (typeof STATS)[number];

export const STAT_NAMES: Record<Stat, string> = {
  attack: "Attack",
  defense: "Defense",
  health: "Health",
  agility: "Agility",
};

export const RANGES = ["Melee", "Ranged"] as const;
export type Range = (typeof RANGES)[number];

export const STATUSES = ["Stun", "Paralysis"] as const;
export type Status = (typeof STATUSES)[number];

/** The five ways to make an attack. */
export const STYLES = ["standard", "all-out", "charge", "fallback", "point-blank"] as const;
export type Style = (typeof STYLES)[number];

export const STYLE_NAMES: Record<Style, string> = {
  standard: "Standard Attack",
  "all-out": "All-out Attack",
  charge: "Charge Attack",
  fallback: "Fallback Fire",
  "point-blank": "Point Blank Blast",
};

export const STYLE_RULES: Record<Style, string> = {
  standard: "soakmod.standard",
  "all-out": "soakmod.all-out",
  charge: "soakmod.charge",
  fallback: "soakmod.fallback",
  "point-blank": "soakmod.point-blank",
};
