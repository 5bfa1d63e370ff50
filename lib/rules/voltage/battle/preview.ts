import type { Options } from "../../core/options";
import type { Move, Stat, Type } from "../vocabulary";
import { changesBetween, damaged, damageOf, healed, type Change, type Matchup } from "./damage";
import { changesText } from "./events";
import type { Seen } from "./types";

/** voltage.testing: how this type might fare, for all the viewer knows. The likeliest comes first. */
export function matchupsLeft(target: Seen, type: Type): Matchup[] {
  if (target.weak.includes(type)) return ["weak"];
  if (target.resist.includes(type)) return ["resist"];
  if (target.neutral.includes(type)) return ["neutral"];
  return ["neutral", ...(["weak", "resist"] as const).filter((secret) => !target.known.includes(secret))];
}

export interface Blow {
  user: Seen;
  victim: Seen;
  move: Move;
  bonus: Stat | null;
  options: Options;
}

export function forecast({ user, victim, move, bonus, options }: Blow, matchup: Matchup): Change[] {
  const stab = user.types.includes(move.type);
  const damage = damageOf({ move, user: user.stats, target: victim.stats, stab, matchup, bonus }, options);
  return changesBetween(victim.stats, damaged(victim.stats, damage));
}

function lossText(changes: Change[]): string {
  if (changes.length === 0) return "no damage";
  return `${changesText(changes)}${changes.some(({ stat, to }) => stat === "hp" && to === 0) ? ", and it faints" : ""}`;
}

export function previewHit(blow: Blow): string {
  const [likely = "neutral", ...others] = matchupsLeft(blow.victim, blow.move.type);
  const changes = forecast(blow, likely);
  const known = { weak: " (Weak)", resist: " (Resisted)", neutral: "" }[likely];
  const main = `Deals ${lossText(changes)}${known}.`;
  if (others.length === 0) return main;
  const doubt = others.map((other) => (other === "weak" ? "Weakness" : "Resistance")).join(" or ");
  return `${main} Untested for ${blow.move.type} ${doubt}.`;
}

/** In few words, for a list of bonuses under a target whose own preview says what is untested. */
export function previewBonus(blow: Blow): string {
  return lossText(forecast(blow, matchupsLeft(blow.victim, blow.move.type)[0] ?? "neutral"));
}

export function previewHealing(user: Seen, move: Move): string {
  const changes = changesBetween(user.stats, healed(user.stats, user.max, move));
  return changes.length > 0 ? `Gains ${changesText(changes)}.` : "Nothing to restore.";
}
