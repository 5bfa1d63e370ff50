import type { Options } from "../../core/options";
import { STATS, statsFrom, type Move, type Stat, type Stats } from "../vocabulary";

export type Matchup = "weak" | "resist" | "neutral";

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
  damage: Stats;
}

export function statsUsed({ category }: Move): { attack: Stat; defense: Stat } {
  return category === "Special"
    ? { attack: "spAttack", defense: "spDefense" }
    : { attack: "attack", defense: "defense" };
}

export function dealsDamage(move: Move): boolean {
  return move.category !== "Status" || move.style === "Harassing";
}

/** voltage.powerful and voltage.offensive */
export function hasBonus(move: Move | null): boolean {
  return (move?.style === "Powerful" || move?.style === "Offensive") && move.category !== "Status";
}

const NO_DAMAGE = statsFrom(() => 0);
const ONE_OF_EACH = statsFrom(() => 1);

function plus(damage: Stats, stat: Stat, amount: number): Stats {
  const more = { ...damage };
  more[stat] += amount;
  return more;
}

function moved(damage: Stats, from: Stat, to: Stat): Stats {
  return plus(plus(damage, from, -damage[from]), to, damage[from]);
}

/** Works out a hit, rule by rule. The last stage is the damage dealt. */
export function stagesOf({ move, user, target, stab, matchup, bonus }: Strike, options: Options): Stage[] {
  const { attack, defense } = statsUsed(move);
  const harassed = move.style === "Harassing" ? move.stat : null;
  const worn = harassed ?? defense;
  const stages: Stage[] = [];
  let damage = { ...NO_DAMAGE };
  damage[worn] = harassed ? 2 : 1;
  if (!harassed) damage.hp = Math.max(0, user[attack] - target[defense]);
  stages.push({ name: harassed ? "harass" : "base", damage });

  if (stab && !harassed) {
    const minimum = options.stab === "minimum";
    damage = { ...damage, hp: minimum ? Math.max(1, damage.hp) : damage.hp + 1 };
    stages.push({ name: minimum ? "stabMinimum" : "stabBonus", damage });
  }
  if (matchup === "weak") {
    damage = plus(damage, worn, 1);
    stages.push({ name: "weak", damage });
  }
  if (bonus) {
    const redirect = options.bonusDamage === "redirect";
    damage = redirect ? moved(damage, defense, bonus) : plus(damage, bonus, 1);
    stages.push({ name: redirect ? "redirect" : "extra", damage });
  }
  if (matchup === "resist") {
    damage = damaged(damage, ONE_OF_EACH);
    stages.push({ name: "resist", damage });
  }
  if (move.style === "Finisher") stages.push({ name: "finisher", damage: moved(damage, defense, "hp") });
  return stages;
}

export function damageOf(strike: Strike, options: Options): Stats {
  return stagesOf(strike, options).at(-1)?.damage ?? NO_DAMAGE;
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
export function damaged(stats: Stats, damage: Stats): Stats {
  return {
    hp: Math.max(0, stats.hp - damage.hp),
    attack: Math.max(0, stats.attack - damage.attack),
    defense: Math.max(0, stats.defense - damage.defense),
    speed: Math.max(0, stats.speed - damage.speed),
    spAttack: Math.max(0, stats.spAttack - damage.spAttack),
    spDefense: Math.max(0, stats.spDefense - damage.spDefense),
  };
}
