import type { Range, Status, Style } from "./vocabulary";

/** A number of dice, and how it came about. */
export interface Pool {
  base: number;
  changes: string[];
  dice: number;
}

/** What one's last turn did to one's Defense dice. */
export type Guard = "firm" | "open" | null;

const CLASH_PENALTY = 3;

const HALVED: Partial<Record<Style, string>> = {
  charge: "halved for the Charge",
  fallback: "halved for Fallback Fire",
  "point-blank": "halved at Point Blank",
};

function change(pool: Pool, why: string, dice: number): void {
  pool.changes.push(why);
  pool.dice = dice;
}

/** soakmod.crash */
export function hasCrash(style: Style): boolean {
  return style === "charge" || style === "point-blank";
}

/** soakmod.pools: doubling, then each halving. */
export function attackPool(base: number, style: Style, range: Range, inAir: boolean): Pool {
  const pool: Pool = { base, changes: [], dice: base };
  const halved = HALVED[style];
  if (style === "all-out") change(pool, "doubled for All-out", pool.dice * 2);
  if (halved) change(pool, halved, Math.floor(pool.dice / 2));
  if (inAir && range === "Ranged") change(pool, "halved in flight", Math.floor(pool.dice / 2));
  return pool;
}

/** soakmod.pools: doubling, then each halving, then flat changes. */
export function defensePool(base: number, guard: Guard, statuses: Status[], clashAttack: boolean): Pool {
  const pool: Pool = { base, changes: [], dice: base };
  if (guard === "firm") change(pool, "doubled for Stand Firm", pool.dice * 2);
  if (guard === "open") change(pool, "halved after All-out", Math.ceil(pool.dice / 2));
  if (statuses.includes("Paralysis")) change(pool, "halved by Paralysis", Math.ceil(pool.dice / 2));
  if (clashAttack) change(pool, `less ${CLASH_PENALTY} in the Clash`, Math.max(0, pool.dice - CLASH_PENALTY));
  return pool;
}

/** "7, halved in flight: 3 dice" */
export function poolText({ base, changes, dice }: Pool): string {
  const result = `${dice} ${dice === 1 ? "die" : "dice"}`;
  return changes.length === 0 ? result : `${base}, ${changes.join(", ")}: ${result}`;
}
