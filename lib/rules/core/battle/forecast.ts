import type { Choice } from "../choice";
import { seededDice } from "../dice";
import { pending, withoutSealed, type Procedure } from "../procedure";
import { decline, isRefusal, type Refusal } from "../refusal";
import { runTimeout } from "../run";
import type { World } from "../world";
import type { BattleState, BattleView } from "./types";

const MOST_SKIPS = 200;
const TOO_SOON = decline(
  "stale",
  "Your next turn can't be foreseen just now. Try again after the next step.",
);

/**
 * What a seat could choose at its next turn if everyone before it did nothing. Sealed choices are left out
 * and the dice are make-believe, so it shows nothing that the seat doesn't know.
 */
export function forecastChoices<State extends BattleState>(
  battle: Procedure<unknown, State, BattleView>,
  state: State,
  seat: string,
  real: World,
): Choice[] | Refusal {
  const world = { ...real, dice: seededDice(1) };
  const viewer = { seats: [seat], gm: false };
  const known = battle.view(state, viewer, world).tokens.map(({ id }) => id);
  let ahead = withoutSealed(state);
  for (let skips = 0; skips < MOST_SKIPS && ahead.phase === "fight"; skips++) {
    const decisions = pending(battle.status(ahead));
    const mine = decisions.filter((decision) => decision.seat === seat).map(({ id }) => id);
    if (mine.length > 0) {
      const view = battle.view(ahead, viewer, world);
      // Skipping may have brought a hidden reserve out.
      if (view.tokens.some(({ id }) => !known.includes(id))) return TOO_SOON;
      return battle
        .choices(view)
        .filter(({ decision, aside }) => !aside && decision !== null && mine.includes(decision));
    }
    const skipped = runTimeout(
      battle,
      ahead,
      decisions.map((decision) => ({ ...decision, clock: undefined })),
      world,
    );
    if (isRefusal(skipped)) break;
    ahead = skipped.state;
  }
  return TOO_SOON;
}
