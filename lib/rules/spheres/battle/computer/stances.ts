import { inTurnOrder } from "../../../core/battle/helpers";
import { pickOne, type Dice } from "../../../core/dice";
import { must } from "../../../core/json";
import type { Options } from "../../../core/options";
import { sum } from "../../../core/words";
import { STANCES, type Attribute, type Stance } from "../../vocabulary";
import { alliesOf, attributeOf, foesOf, hpOf, speedOf } from "../fighter";
import { floorOf } from "../harm";
import type { Fighter, View } from "../types";

/** An attack in each stance, and then a Counter against each. */
export const TACTICS = [
  ...STANCES.map((stance) => ({ stance, guess: null })),
  ...STANCES.map((guess) => ({ stance: "Normal" as const, guess })),
];
type Tactic = (typeof TACTICS)[number];

/** What one combatant brings to an exchange. */
interface Numbers {
  life: number;
  attack: Record<Stance, number>;
  defense: Record<Stance, number>;
  /** The stance that it is in until it acts. */
  stance: Stance;
}

export const lifeOf = (fighter: Fighter): number => hpOf(fighter) - floorOf(fighter);

function numbersOf(fighter: Fighter): Numbers {
  const by = (attribute: Attribute): Record<Stance, number> => ({
    Strong: attributeOf(fighter, attribute, "Strong"),
    Normal: attributeOf(fighter, attribute),
    Weak: attributeOf(fighter, attribute, "Weak"),
  });
  return { life: lifeOf(fighter), attack: by("attack"), defense: by("defense"), stance: fighter.stance };
}

const through = (from: Numbers, attack: Stance, to: Numbers, defense: Stance): number =>
  Math.max(0, from.attack[attack] - to.defense[defense]);

/** A blow is worth the share of life that it takes, and more if it is the last. */
const worth = (damage: number, { life }: Numbers): number => (damage >= life ? 1.5 : damage / life);

/** For an attacker that meets a Counter. */
function againstCounter(
  attacker: Numbers,
  stance: Stance,
  counterer: Numbers,
  guess: Stance,
  options: Options,
): number {
  const reply = options.counterAttacks === "no" ? 0 : through(counterer, "Normal", attacker, stance);
  const force = attacker.attack[stance];
  if (guess === stance) return -worth(force + reply, attacker);
  return worth(force, counterer) - (force >= counterer.life ? 0 : worth(reply, attacker));
}

/** A round's worth to the faster of two. The slower one's new stance is charged for the round after. */
function payoff(fast: Numbers, first: Tactic, slow: Numbers, second: Tactic, options: Options): number {
  if (first.guess && second.guess) return 0;
  if (second.guess) return againstCounter(fast, first.stance, slow, second.guess, options);
  if (first.guess) return -againstCounter(slow, second.stance, fast, first.guess, options);
  const dealt = through(
    fast,
    first.stance,
    slow,
    options.stanceDefense === "wholeRound" ? second.stance : slow.stance,
  );
  if (dealt >= slow.life) return worth(dealt, slow);
  const taken = through(slow, second.stance, fast, first.stance);
  const lasts = options.stanceDefense !== "wholeRound" && taken < fast.life;
  const exposed = lasts
    ? through(fast, "Strong", slow, second.stance) - through(fast, "Strong", slow, "Normal")
    : 0;
  return worth(dealt, slow) - worth(taken, fast) + exposed / slow.life / 2;
}

const bestOf = (values: number[]): number => values.indexOf(Math.max(...values));
const ROUNDS_OF_THOUGHT = 30;

/** The rows that it settles on once each side has answered the other's habits again and again, as often as it plays them. */
function mixFor(table: number[][]): number[] {
  const myGains = table.map((values) => sum(values) / values.length);
  const theirGains = TACTICS.map(() => 0);
  return Array.from({ length: ROUNDS_OF_THOUGHT }, () => {
    const row = bestOf(myGains);
    must(table[row]).forEach((value, column) => (theirGains[column] = must(theirGains[column]) - value));
    const column = bestOf(theirGains);
    table.forEach((values, each) => (myGains[each] = must(myGains[each]) + must(values[column])));
    return row;
  });
}

/** How often a foe is taken to make the attack that looks best. Otherwise it is taken to know this player's habits. */
const PLAIN_PLAY = 0.35;

/** Draws from a mix that punishes a plain foe, and that a player can't simply counter. */
export function tacticAgainst({ board, options }: View, me: Fighter, foe: Fighter, dice: Dice): Tactic {
  const [my, their] = [numbersOf(me), numbersOf(foe)];
  const faster = inTurnOrder([me, foe], speedOf)[0] === me;
  const others = foesOf(board.fighters, me)
    .filter((each) => each !== foe)
    .map(numbersOf);
  const plain = bestOf(
    STANCES.map((stance) =>
      sum(
        STANCES.map(
          (any) => through(their, stance, my, any) / my.life - through(my, any, their, stance) / their.life,
        ),
      ),
    ),
  );
  // Foes go for the one that falls soonest.
  const allies = alliesOf(board.fighters, me);
  const targeted =
    allies.length === 0
      ? 1
      : allies.every((ally) => turnsToFell(foe, me) <= turnsToFell(foe, ally))
        ? 0.8
        : 0.2;

  const table = TACTICS.map((mine) => {
    const met = TACTICS.map((theirs) =>
      faster ? payoff(my, mine, their, theirs, options) : -payoff(their, theirs, my, mine, options),
    );
    const idle = mine.guess && options.counterAttacks === "no";
    const spared = idle ? 0 : worth(through(my, mine.stance, their, faster ? their.stance : "Normal"), their);
    const fromOthers = sum(others.map((other) => through(other, "Strong", my, mine.stance))) / my.life;
    return met.map(
      (value) =>
        targeted * (PLAIN_PLAY * must(met[plain]) + (1 - PLAIN_PLAY) * value - fromOthers) +
        (1 - targeted) * spared,
    );
  });
  return must(TACTICS[pickOne(dice, mixFor(table))]);
}

/** The mean damage of a Strong attack on a foe in any stance. */
export function paceOf(from: Fighter, to: Fighter): number {
  const force = attributeOf(from, "attack", "Strong");
  return sum(STANCES.map((any) => Math.max(0, force - attributeOf(to, "defense", any)))) / STANCES.length;
}

export function turnsToFell(from: Fighter, to: Fighter): number {
  return lifeOf(to) / (paceOf(from, to) + 0.01);
}
