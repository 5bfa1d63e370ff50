import { must } from "./json";

export interface Dice {
  /** table.dice: a roll on the record. A secret one is shown to the GM alone, and is never typed in. */
  roll(count: number, sides: number, purpose: string, secret?: boolean): number[];
  /** Chance that is no roll of the game, such as a random build: 0 to `bound` − 1, off the record. */
  below(bound: number): number;
}

export interface Roll {
  purpose: string;
  sides: number;
  faces: number[];
  secret: boolean;
  /** Real dice, typed in by a person. */
  typed: boolean;
  /** For dice written in a post or in chat: what they came to, and the faces that count as successes. */
  total?: string;
  hitOn?: number;
  /** What its writer called it. */
  label?: string;
  /** It was made by an edit of its post. */
  late?: boolean;
}

/** Real dice that a step lacks. The step runs again once they are typed in. */
export interface FacesNeeded {
  count: number;
  sides: number;
  purpose: string;
}

export function diceFrom(below: (bound: number) => number): Dice {
  return {
    below,
    roll(count, sides) {
      const faces: number[] = [];
      for (let die = 0; die < count; die++) faces.push(below(sides) + 1);
      return faces;
    },
  };
}

/** Repeatable dice for simulations and tests: a Weyl sequence through an integer hash. */
export function seededDice(seed: number): Dice {
  let state = seed | 0;
  return diceFrom((bound) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return Math.floor((((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * bound);
  });
}

export function pickOne<T>(dice: Dice, items: readonly T[]): T {
  return must(items[dice.below(items.length)], "Something to pick");
}

export function shuffled<T>(dice: Dice, items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(dice.below(left.length), 1));
}
