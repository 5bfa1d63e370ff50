import type { Options } from "../../core/options";
import { STANCES, type Stance } from "../vocabulary";
import { withOneMoreLevel } from "./fighter";
import { resolveRound } from "./resolve";
import type { Action, BoardView, Fighter } from "./types";

export interface Exchange {
  deals: number;
  takes: number;
}

/** What two would do to each other if they were alone. It plays a real round, so it can't drift from the rules. */
function exchange(options: Options, me: Fighter, mine: Action, foe: Fighter, theirs: Stance): Exchange {
  const result = { deals: 0, takes: 0 };
  const reply: Action = { type: "attack", who: foe.id, stance: theirs, target: me.id };
  resolveRound({
    number: 1,
    options,
    fighters: [{ ...me }, { ...foe }],
    actions: new Map([
      [me.id, mine],
      [foe.id, reply],
    ]),
    emit(event) {
      const victim = event.type === "hit" ? event.target : event.pop;
      result[victim?.id === me.id ? "takes" : "deals"] += event.damage ?? 0;
    },
  });
  return result;
}

/** A row for each of my stances and Counters, and a cell for each stance of theirs. */
export function stanceTable(
  options: Options,
  me: Fighter,
  foe: Fighter,
): { label: string; cells: Exchange[] }[] {
  const aimed = { who: me.id, target: foe.id };
  const row = (label: string, action: Action): { label: string; cells: Exchange[] } => ({
    label,
    cells: STANCES.map((theirs) => exchange(options, me, action, foe, theirs)),
  });
  return [
    ...STANCES.map((stance) => row(stance, { type: "attack", stance, ...aimed })),
    ...STANCES.map((guess) => row(`Counter ${guess}`, { type: "counter", guess, ...aimed })),
  ];
}

/** The fighter as its player has planned it, with the level that a declared Burn-Out will bring. */
export function asPlanned(board: BoardView, fighter: Fighter): Fighter {
  const burn = board.burns[fighter.id];
  const ability = burn === undefined ? undefined : board.catalogue.find(({ id }) => id === burn);
  return ability ? { ...fighter, powers: withOneMoreLevel(fighter.powers, ability) } : fighter;
}
