import type { Dice } from "../core/dice";
import type { Game } from "../core/game";
import { must } from "../core/json";
import type { Sheet } from "../core/sheet";
import { chanceOf, runTrial, trialWorld, type Run, type Trial } from "./odds";

export const DIFFICULTIES = ["easy", "fair", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** table.prepared: the party's chance to win. */
export const AIMS: Record<Difficulty, number> = { easy: 0.85, fair: 0.55, hard: 0.25 };

const STEPS = 9;
const BATTLES_A_STEP = 60;
const BATTLES_TO_REPORT = 300;
/** The search runs from so many times weaker to so many times stronger. */
const REACH = 32;

export interface Fit {
  /** The opponents, as strong as they should be. */
  sheets: Sheet[];
  chance: number;
  margin: number;
  battles: number;
}

/**
 * Finds how strong `foes` must be for the party's `side` to win as often as is aimed at, by halving the range of
 * strengths. It yields after each simulated battle, so that its caller can let other work through.
 */
export function* fitFoes(
  game: Game,
  trial: Trial,
  { foes, side, aim }: { foes: Sheet[]; side: string; aim: number },
  dice: Dice,
): Generator<void, Fit> {
  const opponents = must(game.opponents, "A way to make opponents");
  const won = (run: Run): boolean => run.winner === side;
  // Strengths are whole numbers, so many factors give the same sheets, whose battles count together.
  const tried = new Map<string, { sheets: Sheet[]; runs: Run[] }>();
  function* play(sheets: Sheet[], battles: number): Generator<void, Run[]> {
    const world = trialWorld({ ...trial, sheets: [...sheets, ...trial.sheets] }, dice);
    const runs: Run[] = [];
    while (runs.length < battles) yield void runs.push(runTrial(game, trial.setup, world));
    return runs;
  }
  let [weak, strong] = [-Math.log(REACH), Math.log(REACH)];
  for (let step = 0; step < STEPS; step++) {
    const middle = (weak + strong) / 2;
    const sheets = foes.map((foe) => ({
      ...foe,
      data: opponents.scaled(foe, Math.exp(middle), trial.options),
    }));
    const key = JSON.stringify(sheets);
    const runs = [...(tried.get(key)?.runs ?? []), ...(yield* play(sheets, BATTLES_A_STEP))];
    tried.set(key, { sheets, runs });
    if (chanceOf(runs, won).chance > aim) weak = middle;
    else strong = middle;
  }
  // Odds can jump from one strength to the next. An easy fight had then better be too easy, and a hard one too hard.
  const miss = ({ runs }: { runs: Run[] }): number => {
    const off = chanceOf(runs, won).chance - aim;
    return Math.abs(off) * (off * (AIMS.fair - aim) > 0 ? 2 : 1);
  };
  // Among equals the last is best: it lies nearest to where the outcome turns.
  const { sheets } = must([...tried.values()].toReversed().toSorted((a, b) => miss(a) - miss(b))[0]);
  // Played afresh: the battles that picked it would flatter it.
  return { sheets, ...chanceOf(yield* play(sheets, BATTLES_TO_REPORT), won), battles: BATTLES_TO_REPORT };
}
