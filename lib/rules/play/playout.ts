import { answersFor } from "../core/answers";
import type { AnyBattle } from "../core/battle/define";
import type { BattleState } from "../core/battle/types";
import type { Choice, RawCommand } from "../core/choice";
import { pickOne, type Dice } from "../core/dice";
import { copy, must } from "../core/json";
import { pending, type Decision, type Procedure, type ProcedureState, type Viewer } from "../core/procedure";
import { isRefusal } from "../core/refusal";
import { runInPlace, runStart } from "../core/run";
import type { Facts, World } from "../core/world";
import { fillAtRandom } from "./random";

/** A battle that reaches this round counts as unfinished. */
const ROUND_LIMIT = 200;

export type Style = "random" | "computer";

export function viewerFor(decision: Decision): Viewer {
  return decision.seat === null ? { seats: [], gm: true } : { seats: [decision.seat], gm: false };
}

/** Answers a decision from the view of the seat that has it, so it can't cheat. */
export function decide<State extends ProcedureState>(
  procedure: Procedure<unknown, State>,
  state: State,
  decision: Decision,
  style: Style,
  world: Facts & { dice: Dice },
): { choice: Choice; command: RawCommand } {
  const view = procedure.view(state, viewerFor(decision), world);
  const choices = procedure.choices(view);
  const open = choices.filter((each) => each.decision === decision.id && !each.disabled && !each.aside);
  // The GM's judgement follows the game's stated default, even between random players.
  const thinks = style === "computer" || decision.seat === null;
  const command = thinks ? procedure.computer?.suggest(view, open, world.dice) : null;
  if (!command) {
    const choice = pickOne(world.dice, open);
    // As the referee it awards what the form proposes.
    const referees = style === "computer" && decision.seat === null;
    const usual = referees ? answersFor(choice.fields?.() ?? [], {}) : {};
    return { choice, command: fillAtRandom(choice, world.dice, usual) };
  }
  // It may also concede, which answers no decision.
  const choice = [...open, ...choices].find((each) =>
    Object.keys(each.command).every((key) => each.command[key] === command[key]),
  );
  return { choice: must(choice, "The suggested choice"), command };
}

export interface Playout {
  state: BattleState;
  finished: boolean;
  decisions: number;
}

/** Plays a battle up to its result, which is left unconfirmed. */
export function playOut(
  battle: AnyBattle,
  setup: unknown,
  world: World,
  styleOf: (side: string) => Style,
): Playout {
  const started = runStart(battle, setup, world);
  if (isRefusal(started)) throw new Error(started.refused);
  // Nothing here is ever refused or undone, so one copy serves for the whole battle.
  const state = copy(started.state);
  let decisions = 0;
  while (state.phase !== "over" && state.round < ROUND_LIMIT) {
    const decision = must(pending(battle.status(state))[0], "A pending decision");
    const side = state.combatants.find((fighter) => fighter.seat === decision.seat)?.side ?? "";
    const { choice, command } = decide(battle, state, decision, styleOf(side), world);
    const outcome = runInPlace(battle, state, choice, command, world);
    if (isRefusal(outcome))
      throw new Error(`${choice.label} was offered and then refused: ${outcome.refused}`);
    decisions += 1;
  }
  return { state, decisions, finished: state.round < ROUND_LIMIT };
}
