import type { Move } from "../vocabulary";
import { changesBetween, healed, type Change } from "./damage";
import { changesText } from "./events";
import { forecast, matchupsLeft, type Blow } from "./forecast";
import type { Seen } from "./types";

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
