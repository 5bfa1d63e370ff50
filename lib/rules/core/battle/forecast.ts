import type { Choice } from "../choice";
import { seededDice } from "../dice";
import { pending, withoutSealed, type Decision, type Procedure } from "../procedure";
import { decline, isRefusal, type Refusal } from "../refusal";
import { runTimeout } from "../run";
import type { World } from "../world";
import type { BattleState, BattleView } from "./types";

const MOST_SKIPS = 200;
const TOO_SOON = decline(
  "stale",
  "Your next turn can't be foreseen just now. Try again after the next step.",
);

/** One of a seat's turns to come. */
interface Turn<State> {
  state: State;
  decisions: Decision[];
  choicesFor(decisions: Decision[]): Choice[];
}

/**
 * A seat's turns to come if everyone did nothing. Sealed choices are left out and the dice are make-believe,
 * so they show nothing that the seat doesn't know.
 */
export function* turnsAhead<State extends BattleState>(
  battle: Procedure<unknown, State, BattleView>,
  state: State,
  seat: string,
  real: World,
): Generator<Turn<State>> {
  const world = { ...real, dice: seededDice(1) };
  const viewer = { seats: [seat], gm: false };
  const known = battle.view(state, viewer, world).tokens.map(({ id }) => id);
  let ahead = withoutSealed(state);
  for (let skips = 0; skips < MOST_SKIPS && ahead.phase === "fight"; skips++) {
    const decisions = pending(battle.status(ahead));
    const mine = decisions.filter((decision) => decision.seat === seat);
    if (mine.length > 0) {
      const view = battle.view(ahead, viewer, world);
      // Skipping may have brought a hidden reserve out.
      if (view.tokens.some(({ id }) => !known.includes(id))) return;
      const choices = battle.choices(view).filter(({ aside }) => !aside);
      const choicesFor = (wanted: Decision[]): Choice[] =>
        choices.filter(({ decision }) => wanted.some(({ id }) => id === decision));
      yield { state: ahead, decisions: mine, choicesFor };
    }
    const skipped = runTimeout(
      battle,
      ahead,
      decisions.map((decision) => ({ ...decision, clock: undefined })),
      world,
    );
    if (isRefusal(skipped)) return;
    ahead = skipped.state;
  }
}

/** What a seat could choose at its next turn. */
export function forecastChoices<State extends BattleState>(
  battle: Procedure<unknown, State, BattleView>,
  state: State,
  seat: string,
  world: World,
): Choice[] | Refusal {
  const [turn] = turnsAhead(battle, state, seat, world);
  return turn ? turn.choicesFor(turn.decisions) : TOO_SOON;
}
