import type { Decision } from "../../core/procedure";
import { said } from "./events";
import type { BattleStep, State } from "./types";

/** spheres.forfeit */
export function forfeitClock(live: boolean, paused: boolean): Decision["clock"] {
  return live
    ? { seconds: 30 * 60, warnSeconds: 5 * 60, paused }
    : { seconds: 4 * 24 * 3600, warnSeconds: 24 * 3600, paused };
}

export function isLive({ seats, board, combatants }: State): boolean {
  const playing = (seat: string): boolean =>
    combatants.some((each) => each.seat === seat && each.fate !== "forfeited");
  return (
    board.live.length > 0 &&
    seats.every(({ id, holder }) => holder === null || board.live.includes(id) || !playing(id))
  );
}

/** Only players forfeit, and only in a battle that came of a challenge or a tournament. */
export function clockFor(state: State, seatId: string | null): Decision["clock"] {
  if (!state.board.terms || !state.seats.some(({ id, holder }) => id === seatId && holder !== null))
    return undefined;
  return forfeitClock(isLive(state), state.board.paused);
}

export function forfeit(state: State, decisions: Decision[], step: BattleStep): void {
  for (const seat of state.seats.filter(({ id }) =>
    decisions.some((each) => each.seat === id && each.clock),
  )) {
    step.emit(said(`${seat.name}'s time has run out: an automatic loss.`, "spheres.forfeit"));
    for (const fighter of state.combatants) {
      if (fighter.seat === seat.id && (fighter.fate === "fighting" || fighter.fate === "fainted"))
        fighter.fate = "forfeited";
    }
  }
}
