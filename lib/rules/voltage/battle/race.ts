import { must } from "../../core/json";
import { sum } from "../../core/words";
import type { Move, Stats } from "../vocabulary";
import type { Matchup } from "./damage";
import { matchupsLeft } from "./forecast";
import type { Seen } from "./types";

/** Past this, a Pokémon counts as one that can't be worn down. */
const MOST_HITS = 14;

type Weapon = Pick<Move, "category" | "style"> & { stab: boolean; matchup: Matchup };

/** The Moves that it is known to hurt with. One that keeps any secret is taken to have a plain one on its better stat. */
function weaponsOf(user: Seen, victim: Seen): Weapon[] {
  const known = user.moves
    .filter(({ category }) => category !== "Status")
    .map(({ category, style, type }) => ({
      category,
      style,
      stab: user.types.includes(type),
      matchup: must(matchupsLeft(victim, type)[0]),
    }));
  if (known.length > 0 || user.known.includes("moves")) return known;
  return [
    {
      category: user.max.spAttack > user.max.attack ? "Special" : "Physical",
      style: null,
      stab: true,
      matchup: "neutral",
    },
  ];
}

/** voltage.damage, in outline: each hit also wears the defending stat down. The last hit counts in part. */
function hitsWith({ category, style, stab, matchup }: Weapon, user: Stats, victim: Stats): number {
  const special = category === "Special";
  const resisted = Number(matchup === "resist");
  const wear = matchup === "weak" ? 2 : 1 - resisted;
  const finisher = style === "Finisher";
  const extra =
    Number(stab) - resisted + (finisher ? wear : Number(style === "Powerful" || style === "Offensive"));
  let { hp } = victim;
  let defense = special ? victim.spDefense : victim.defense;
  for (let hits = 0; hits < MOST_HITS; hits++) {
    const damage = Math.max(0, (special ? user.spAttack : user.attack) - defense) + extra;
    if (damage >= hp) return hits + 0.6 + (0.4 * hp) / damage;
    hp -= Math.max(0, damage);
    if (!finisher) defense = Math.max(0, defense - wear);
  }
  return MOST_HITS;
}

/**
 * For the computer: how well its side stands, given these changed stats. Each Pokémon counts for the hits that
 * it would take to fell, under a root, so that finishing one is worth more than scratching another.
 */
export function raceOf(friends: Seen[], foes: Seen[]): (changed: Record<string, Stats>) => number {
  const matches = (
    victims: Seen[],
    users: Seen[],
  ): { victim: Seen; threats: { user: Seen; weapons: Weapon[] }[] }[] =>
    victims.map((victim) => ({
      victim,
      threats: users.map((user) => ({ user, weapons: weaponsOf(user, victim) })),
    }));
  const [ours, theirs] = [matches(friends, foes), matches(foes, friends)];
  return (changed) => {
    const statsOf = ({ id, stats }: Seen): Stats => changed[id] ?? stats;
    const staying = ({ victim, threats }: (typeof ours)[number]): number => {
      if (statsOf(victim).hp === 0) return 0;
      const hits = threats.map(({ user, weapons }) =>
        statsOf(user).hp === 0
          ? MOST_HITS
          : Math.min(MOST_HITS, ...weapons.map((weapon) => hitsWith(weapon, statsOf(user), statsOf(victim)))),
      );
      return Math.sqrt(1 / sum(hits.map((count) => 1 / count)));
    };
    return sum(ours.map(staying)) - sum(theirs.map(staying));
  };
}
