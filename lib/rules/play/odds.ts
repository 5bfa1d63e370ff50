import type { BattleSetup } from "../core/battle/types";
import type { Dice } from "../core/dice";
import type { Game } from "../core/game";
import type { Options } from "../core/options";
import type { Sheet } from "../core/sheet";
import { bareWorld, type World } from "../core/world";
import { playOut } from "./playout";

export const ODDS_BATTLES = 1000;

/** A battle and all of the campaign that its set-up reads, as plain data for a worker. */
export interface Trial {
  game: string;
  setup: BattleSetup;
  options: Options;
  sheets: Sheet[];
  records: { kind: string; id: string; data: unknown }[];
}

/** One simulated battle. `winner` is a side's id, and `fallen` holds combatants' ids. */
export interface Run {
  winner: string | null;
  rounds: number;
  fallen: string[];
}

export function trialWorld({ options, sheets, records }: Trial, dice: Dice): World {
  return {
    ...bareWorld(dice, options, sheets),
    record: (kind, id) => records.find((each) => each.kind === kind && each.id === id)?.data,
    records: (kind) => records.filter((each) => each.kind === kind),
  };
}

/** The computer plays every side. */
export function runTrial({ battle }: Game, setup: BattleSetup, world: World): Run {
  const { state } = playOut(battle, setup, world, () => "computer");
  const fallen = state.combatants.filter(
    (fighter) => !(battle.rules.simulation?.survived ?? battle.rules.canFight)(fighter, state),
  );
  return { winner: state.result?.winner ?? null, rounds: state.round, fallen: fallen.map(({ id }) => id) };
}

/** A share of the runs, and how far the true chance may lie from it: the longer arm of Wilson's 95% interval. */
export function chanceOf<Each>(
  runs: Each[],
  happens: (run: Each) => boolean,
): { chance: number; margin: number } {
  const n = runs.length;
  const chance = runs.filter(happens).length / n;
  const z = 1.96;
  const centre = (chance + (z * z) / (2 * n)) / (1 + (z * z) / n);
  const arm = (z * Math.sqrt((chance * (1 - chance)) / n + (z * z) / (4 * n * n))) / (1 + (z * z) / n);
  return { chance, margin: Math.abs(centre - chance) + arm };
}

const MOST_COLUMNS = 20;

/** The share of the runs that took each number of rounds. A long spread is grouped. */
export function roundSpread(runs: Run[]): { label: string; share: number }[] {
  const rounds = runs.map((run) => run.rounds);
  const [least, most] = [Math.min(...rounds), Math.max(...rounds)];
  const width = Math.ceil((most - least + 1) / MOST_COLUMNS);
  return Array.from({ length: Math.floor((most - least) / width) + 1 }, (_, column) => {
    const from = least + column * width;
    const share = rounds.filter((each) => each >= from && each < from + width).length / runs.length;
    return { label: width === 1 ? String(from) : `${from}+`, share };
  });
}
