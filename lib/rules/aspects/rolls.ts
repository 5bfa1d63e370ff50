import type { Dice } from "../core/dice";
import { must } from "../core/json";
import { percent, sum } from "../core/words";

export const TARGETS = [2, 3, 4, 5, 6] as const;
export type Target = (typeof TARGETS)[number];
/** aspects.check: what the GM makes of an action. */
export type Difficulty = "easy" | "impossible" | Target;

export const TARGET_NAMES: Record<Target, string> = {
  2: "Very good at it",
  3: "Good at it",
  4: "Even",
  5: "Bad at it",
  6: "Very bad at it",
};

/** aspects.degrees, by the face of the d3. */
const DEGREES = {
  success: ["Success, with a complication", "Success", "Critical success"],
  failure: ["Critical failure", "Failure", "Failure, with a boon"],
};

export interface Check {
  difficulty: Difficulty;
  /** The d6 and the d3, where they were rolled. */
  face: number | null;
  degree: number | null;
  success: boolean;
}

export function checkChance(target: Target): number {
  return (7 - target) / 6;
}

export function rollCheck(difficulty: Difficulty, degrees: boolean, who: string, dice: Dice): Check {
  if (typeof difficulty === "string")
    return { difficulty, face: null, degree: null, success: difficulty === "easy" };
  const face = must(dice.roll(1, 6, `${who}'s check, needing ${difficulty}`)[0]);
  const degree = degrees ? must(dice.roll(1, 3, `${who}'s degree`)[0]) : null;
  return { difficulty, face, degree, success: face >= difficulty };
}

export function checkVerdict({ success, degree }: Check): string {
  return must(DEGREES[success ? "success" : "failure"][(degree ?? 2) - 1]);
}

/** aspects.hits, for an attack that nobody opposes. */
export function checkHits({ success, degree }: Check): number {
  return success ? (degree === 3 ? 2 : 1) : 0;
}

/** aspects.opposed: from A's large advantage to B's. */
export const MIDDLES = [10, 9, 8, 7, 6, 5, 4] as const;
export const EVEN = 7;

export interface Opposed {
  middle: number;
  faces: number[];
  winner: "a" | "b" | null;
  /** How far from the middle. */
  margin: number;
}

/** Two names that can be told apart, even for two mons of one species. */
export function rivalNames(a: string, b: string): [string, string] {
  return a && a === b ? [`${a} A`, `${b} B`] : [a || "Mon A", b || "Mon B"];
}

export function advantageName(middle: number, a: string, b: string): string {
  const size = ["", "small", "moderate", "large"][Math.abs(middle - EVEN)];
  return middle === EVEN ? "No advantage" : `${middle > EVEN ? a : b}: ${size} advantage`;
}

/** The ways, out of 36. */
export function opposedWays(middle: number): { a: number; draw: number; b: number } {
  const ways = (total: number): number => 6 - Math.abs(total - 7);
  const a = sum(Array.from({ length: middle - 2 }, (_, index) => ways(index + 2)));
  return { a, draw: ways(middle), b: 36 - a - ways(middle) };
}

export function opposedOdds(middle: number, a: string, b: string): string {
  const ways = opposedWays(middle);
  return `${a} ${percent(ways.a / 36)} · draw ${percent(ways.draw / 36)} · ${b} ${percent(ways.b / 36)}`;
}

export function rollOpposed(middle: number, a: string, b: string, dice: Dice): Opposed {
  const faces = dice.roll(2, 6, `${a} against ${b}, middle ${middle}`);
  const lead = middle - sum(faces);
  return { middle, faces, winner: lead === 0 ? null : lead > 0 ? "a" : "b", margin: Math.abs(lead) };
}

/** aspects.hits, for the loser. */
export function opposedHits({ margin }: Opposed): number {
  return margin > 4 ? 2 : Math.min(margin, 1);
}

/** A roll in words and dice, for a screen or a log. */
export interface Told {
  title: string;
  verdict: string;
  working: string;
  dice: { label: string; faces: number[]; hitOn?: number }[];
}

export function tellCheck(check: Check, who: string): Told {
  const { difficulty, face, degree } = check;
  const told = { title: `${who} tries`, verdict: checkVerdict(check) };
  if (typeof difficulty === "string" || face === null)
    return { ...told, working: `The GM rules it ${difficulty}`, dice: [] };
  return {
    ...told,
    working: `Rolled ${face}, needing ${difficulty} or more${degree === null ? "" : `; ${degree} on the d3`}`,
    dice: [
      { label: "d6", faces: [face], hitOn: difficulty },
      ...(degree === null ? [] : [{ label: "d3", faces: [degree] }]),
    ],
  };
}

export function tellOpposed({ middle, faces, winner, margin }: Opposed, a: string, b: string): Told {
  return {
    title: `${a} against ${b}`,
    verdict: winner ? `${winner === "a" ? a : b} wins by ${margin}` : "A draw",
    working: `Rolled ${faces.join(" + ")} = ${sum(faces)}, against a middle of ${middle}`,
    dice: [{ label: "2d6", faces }],
  };
}
