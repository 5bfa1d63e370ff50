import type { Dice } from "./dice";
import type { Options } from "./options";
import type { Refusal } from "./refusal";
import type { Sheet, SheetData } from "./sheet";
import { sum } from "./words";
import type { Facts } from "./world";

/** How strong a game's opponents can be, in whole steps. */
export interface Strengths {
  /** As a form asks for it: "Level". */
  label: string;
  least: number;
  most: number;
  usual: number;
  /** If the steps have names, from the least up. */
  names?: readonly string[];
}

export type Build = Pick<Sheet, "kind" | "data">;

/** How a game makes NPCs that are ready to play. */
export interface Opponents {
  rule: string;
  /** What a kind is called: "Species". */
  kindLabel: string;
  /** The kinds that it can make, by name. */
  kinds(facts: Facts): string[];
  /** Its own spelling of a kind that `kinds` has under another name. */
  spelling?(typed: string, facts: Facts): string | undefined;
  /** Any other name will do for a kind too. */
  anyKind?: boolean;
  /** Follows “There is no species called …”. */
  advice: string;
  strengths(options: Options): Strengths;
  /** `wild` unless it is for a team. */
  make(wanted: { kind: string; strength: number; wild: boolean }, facts: Facts, dice: Dice): Build | Refusal;
  /** What a name alone makes. By default, a random build of the first kind of sheet. */
  person?(): Build;
  /** Made so many times as strong, with nothing else changed. A factor of 1 changes nothing. */
  scaled(sheet: Sheet, factor: number, options: Options): SheetData;
  /** What `scaled` changes, in a few words: "Level 14". */
  strengthOf(sheet: Build): string;
  /** Another like it, unhurt. Undefined for one of whom there can be no other. */
  another(sheet: Sheet): SheetData | undefined;
  /** Whether it comes along when its party or team is added to a battle. All that fight do by default. */
  comesAlong?(sheet: Sheet): boolean;
}

export function within(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, Math.round(value)));
}

/** Shares out whole points in proportion to the weights. What is left over goes to the largest remainders. */
export function shareOut<Key extends string>(
  points: number,
  weights: Record<Key, number>,
): Record<Key, number> {
  const given = Object.entries<number>(weights);
  const even = given.every(([, weight]) => weight <= 0);
  const entries = given.map(([key, weight]) => [key, even ? 1 : Math.max(0, weight)] as const);
  const whole = sum(entries.map(([, weight]) => weight));
  const shares = entries.map(([key, weight]) => {
    const exact = (points * weight) / whole;
    return { key, share: Math.floor(exact), rest: exact % 1 };
  });
  const left = points - sum(shares.map(({ share }) => share));
  for (const each of shares.toSorted((a, b) => b.rest - a.rest).slice(0, left)) each.share += 1;
  return Object.fromEntries(shares.map(({ key, share }) => [key, share])) as Record<Key, number>;
}
