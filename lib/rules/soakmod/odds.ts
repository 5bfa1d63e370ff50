import { chanceThat, distribution, NEARLY_SURE, type DiceFormula } from "../core/notation";
import { sum } from "../core/words";

export interface Odds {
  /** Of dealing any damage. */
  chance: number;
  average: number;
}

/** The chance of each number of successes, from none up. */
function successes(dice: number, hitOn: number): number[] {
  const hit = (7 - hitOn) / 6;
  let chance = (1 - hit) ** dice;
  const chances = [chance];
  for (let count = 1; count <= dice; count++) {
    chance *= ((dice - count + 1) / count) * (hit / (1 - hit));
    chances.push(chance);
  }
  return chances;
}

/** soakmod.roll, worked out exactly. */
export function attackOdds(attackDice: number, defenseDice: number, hitOn: number): Odds {
  const hits = successes(attackDice, hitOn);
  const blocks = successes(defenseDice, hitOn);
  const odds = { chance: 0, average: 0 };
  let fewerBlocks = 0;
  let averageDamage = 0;
  for (let count = 1; count < hits.length; count++) {
    fewerBlocks += blocks[count - 1] ?? 0;
    averageDamage += fewerBlocks;
    odds.chance += (hits[count] ?? 0) * fewerBlocks;
    odds.average += (hits[count] ?? 0) * averageDamage;
  }
  odds.chance = Math.min(odds.chance, NEARLY_SURE);
  return odds;
}

/** For a fall or a toss, where a total below 0 counts as 0. */
export function flatOdds(formula: DiceFormula, modifier: number): Odds {
  const spread = distribution(formula);
  const harmful = spread.filter(({ total }) => total + modifier > 0);
  return {
    chance: chanceThat(spread, (total) => total + modifier > 0),
    average: sum(harmful.map(({ total, chance }) => (total + modifier) * chance)),
  };
}

/** soakmod.clash: the chance to win a roll with this lead in modifiers, when ties are rolled again. */
export function controlChance({ count, sides }: DiceFormula, lead: number): number {
  // One roll less another is spread like twice the dice, moved down by their mean.
  const gaps = distribution({ count: count * 2, sides, bonus: lead - count * (sides + 1) });
  const wins = sum(gaps.filter(({ total }) => total > 0).map(({ chance }) => chance));
  const losses = sum(gaps.filter(({ total }) => total < 0).map(({ chance }) => chance));
  return wins / (wins + losses);
}
