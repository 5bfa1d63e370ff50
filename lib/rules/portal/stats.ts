export const STATS = ["health", "speed", "stamina"] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Record<Stat, number>;

export const STAT_NAMES: Record<Stat, string> = {
  health: "Health",
  speed: "Speed",
  stamina: "Stamina",
};

export const MAX_STAT = 999;
export const RECOVERY_GAIN = 2;

export function isPrime(value: number): boolean {
  for (let divisor = 2; divisor * divisor <= value; divisor++) if (value % divisor === 0) return false;
  return value > 1;
}

/** portal.prime-modes */
export function extraModes(stats: Stats): number {
  return STATS.filter((stat) => isPrime(stats[stat])).length;
}

/** portal.recovery */
export function grown(stats: Stats): Stats {
  const grow = (value: number): number =>
    isPrime(value) ? value : Math.min(MAX_STAT, value + RECOVERY_GAIN);
  return { health: grow(stats.health), speed: grow(stats.speed), stamina: grow(stats.stamina) };
}

export function statLine(stats: Stats): string {
  return STATS.map((stat) => `${STAT_NAMES[stat]} ${stats[stat]}`).join(", ");
}
