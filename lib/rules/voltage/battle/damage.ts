import type { Options } from "../../core/options";
import { STATS, type Move, type Stat, type Stats } from "../vocabulary";

export type Matchup = "weak" | "resist" | "neutral";
export type Amounts = Partial<Stats>;

export interface Strike {
  move: Move;
  user: Stats;
  target: Stats;
  stab: boolean;
  matchup: Matchup;
  /** The stat that a Powerful or Offensive Move also harms. */
  bonus: Stat | null;
}

export type StageName =
  "base" | "harass" | "stabBonus" | "stabMinimum" | "weak" | "extra" | "redirect" | "resist" | "finisher";

/** The damage as it stood after one rule had applied. */
export interface Stage {
  name: StageName;
  damage: Amounts;
}

export function statsUsed({ category }: Move): { attack: Stat; defense: Stat } {
  return category === "Special"
    ? { attack: "spAttack", defense: "spDefense" }
    : { attack: "attack", defense: "defense" };
}

export function dealsDamage(move: Move): boolean {
  return move.category !== "Status" || move.style === "Harassing";
}

/** Works out a hit, rule by rule. The last stage is the damage dealt. */
export function stagesOf({ move, user, target, stab, matchup, bonus }: Strike, options: Options): Stage[] {
  const stages: Stage[] = [];
  let damage: Amounts = {};
  const of = (stat: Stat): number => damage[stat] ?? 0;
  const stage = (name: StageName, change: Amounts): void => {
    damage = { ...damage, ...change };
    stages.push({ name, damage });
  };
  const { attack, defense } = statsUsed(move);
  const harassed = move.style === "Harassing" ? move.stat : null;
  const worn = harassed ?? defense;

  if (harassed) stage("harass", { [harassed]: 2 });
  else stage("base", { hp: Math.max(0, user[attack] - target[defense]), [defense]: 1 });
  if (stab && !harassed) {
    if (options.stab === "minimum") stage("stabMinimum", { hp: Math.max(1, of("hp")) });
    else stage("stabBonus", { hp: of("hp") + 1 });
  }
  if (matchup === "weak") stage("weak", { [worn]: of(worn) + 1 });
  if (bonus && options.bonusDamage !== "redirect") stage("extra", { [bonus]: of(bonus) + 1 });
  else if (bonus && bonus !== defense) stage("redirect", { [defense]: 0, [bonus]: of(bonus) + of(defense) });
  if (matchup === "resist") {
    stage("resist", Object.fromEntries(STATS.filter(of).map((stat) => [stat, of(stat) - 1])));
  }
  if (move.style === "Finisher") stage("finisher", { hp: of("hp") + of(defense), [defense]: 0 });
  return stages;
}

export function damageOf(strike: Strike, options: Options): Amounts {
  return stagesOf(strike, options).at(-1)?.damage ?? {};
}

/** The stats after a Boosting, Recovering or Refresh Move. None is ever lowered. */
export function healed(stats: Stats, max: Stats, move: Move): Stats {
  const after = { ...stats };
  const restore = (stat: Stat, amount: number, over = 0): void => {
    after[stat] = Math.max(after[stat], Math.min(after[stat] + amount, max[stat] + over));
  };
  if (move.style === "Recovering") restore("hp", Math.floor(max.hp / 2));
  else if (move.style === "Refresh") for (const stat of STATS) restore(stat, stat === "hp" ? 2 : 1);
  else if (move.stat === "hp") restore("hp", 4, 2);
  else if (move.stat) {
    restore(move.stat, 2, 1);
    restore("hp", 2);
  }
  return after;
}

export interface Change {
  stat: Stat;
  from: number;
  to: number;
}

export function changesBetween(before: Stats, after: Stats): Change[] {
  return STATS.filter((stat) => before[stat] !== after[stat]).map((stat) => ({
    stat,
    from: before[stat],
    to: after[stat],
  }));
}

/** voltage.faint: no stat goes below 0. */
export function damaged(stats: Stats, damage: Amounts): Stats {
  const after = { ...stats };
  for (const stat of STATS) after[stat] = Math.max(0, stats[stat] - (damage[stat] ?? 0));
  return after;
}
