import type { Options } from "../../core/options";
import { signed } from "../../core/words";
import { isHealing, STAT_SHORT, type Move, type Stat, type Type } from "../vocabulary";
import {
  changesBetween,
  damaged,
  damageOf,
  dealsDamage,
  hasBonus,
  healed,
  type Change,
  type Matchup,
} from "./damage";
import { victimOf } from "./positions";
import type { Seen, View } from "./types";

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

function tally(changes: Change[]): string {
  return changes.map(({ stat, from, to }) => `${signed(to - from)}\u00a0${STAT_SHORT[stat]}`).join(" ");
}

/** A Move's likely result on the first foe that it reaches, in few enough words for its button. Null if it has none. */
export function gistOf({ board, options }: View, user: Seen, move: Move, reached: Seen[]): string | null {
  if (isHealing(move.style))
    return tally(changesBetween(user.stats, healed(user.stats, user.max, move))) || "Nothing to restore";
  const target = reached.find(({ side }) => side !== user.side);
  if (!target) return "No foe in reach";
  if (!dealsDamage(move)) return null;
  const victim = victimOf(board.pokemon, user, target);
  const [likely = "neutral", doubt] = matchupsLeft(victim, move.type);
  const changes = forecast({ user, victim, move, bonus: hasBonus(move) ? "hp" : null, options }, likely);
  const notes = [
    changes.some(({ stat, to }) => stat === "hp" && to === 0) && "faints",
    { weak: "Weak", resist: "Resisted", neutral: doubt && "untested" }[likely],
    move.style,
  ];
  return [`${tally(changes) || "No damage"} to ${victim.name}`, ...notes].filter(Boolean).join(" · ");
}
