import type { Choice, RawCommand } from "./choice";
import type { Effect } from "./effect";
import { copy } from "./json";
import { matchChoice } from "./legality";
import type { Actor, Decision, GameEvent, Procedure, ProcedureState, Step, Viewer } from "./procedure";
import { isRefusal, refuse, type Refusal } from "./refusal";
import type { World } from "./world";

/** What a step did. */
export interface Outcome<State extends ProcedureState = ProcedureState> {
  state: State;
  events: GameEvent[];
  effects: Effect[];
}

/** The id of a procedure that is only tried out, as in a simulation. */
const UNSTORED = "unstored";

type Of<State extends ProcedureState> = Procedure<unknown, State>;

function record<State extends ProcedureState>(
  world: World,
  work: (step: Step) => State | Refusal,
): Outcome<State> | Refusal {
  const events: GameEvent[] = [];
  const effects: Effect[] = [];
  const state = work({
    procedureId: world.procedureId ?? UNSTORED,
    world,
    emit: (event) => void events.push(event),
    effect: (effect) => void effects.push(effect),
  });
  return isRefusal(state) ? state : { state, events, effects };
}

export function runStart<State extends ProcedureState>(
  procedure: Of<State>,
  setup: unknown,
  world: World,
): Outcome<State> | Refusal {
  const parsed = procedure.setup.safeParse(setup);
  if (!parsed.success)
    return refuse(null, `That ${procedure.label.toLowerCase()} is missing something, or is too large.`);
  return record(world, (step) => procedure.start(parsed.data, step));
}

function actorOf(choice: Choice): Actor {
  return choice.seat === null ? { kind: "gm" } : { kind: "seat", seat: choice.seat };
}

/** The choice that a viewer's command makes, or why it makes none. */
export function findChoice<State extends ProcedureState>(
  procedure: Of<State>,
  state: State,
  viewer: Viewer,
  command: RawCommand,
  world: World,
): Choice | Refusal {
  return matchChoice(procedure.choices(procedure.view(state, viewer, world)), command);
}

/** Runs a command that is known to make this choice, and changes `draft` itself: a refusal may spoil it. */
export function runInPlace<State extends ProcedureState>(
  procedure: Of<State>,
  draft: State,
  choice: Choice,
  command: RawCommand,
  world: World,
): Outcome<State> | Refusal {
  const parsed = procedure.commands.safeParse(command);
  if (!parsed.success) return refuse(null, `${choice.label} was sent with a value that it can't take.`);
  return record(world, (step) => procedure.apply(draft, actorOf(choice), parsed.data, step) ?? draft);
}

/** The same, on a copy. */
export function runChoice<State extends ProcedureState>(
  procedure: Of<State>,
  state: State,
  choice: Choice,
  command: RawCommand,
  world: World,
): Outcome<State> | Refusal {
  return runInPlace(procedure, copy(state), choice, command, world);
}

export function runCommand<State extends ProcedureState>(
  procedure: Of<State>,
  state: State,
  viewer: Viewer,
  command: RawCommand,
  world: World,
): Outcome<State> | Refusal {
  const choice = findChoice(procedure, state, viewer, command, world);
  return isRefusal(choice) ? choice : runChoice(procedure, state, choice, command, world);
}

export function runTimeout<State extends ProcedureState>(
  procedure: Of<State>,
  state: State,
  decisions: Decision[],
  world: World,
): Outcome<State> | Refusal {
  const draft = copy(state);
  return record(world, (step) => {
    if (!procedure.timeout) return refuse(null, "Nothing happens here when time runs out.");
    procedure.timeout(draft, decisions, step);
    return draft;
  });
}

/** Ends a procedure whose subject is gone. */
export function runLapse<State extends ProcedureState>(
  procedure: Of<State>,
  state: State,
  outcome: string,
  world: World,
): Outcome<State> | Refusal {
  const draft = copy(state);
  return record(world, (step) => {
    procedure.lapsing?.close(draft, outcome, step);
    return draft;
  });
}

export function upToDate<State extends ProcedureState>(procedure: Of<State>, state: ProcedureState): State {
  return state.version < procedure.version && procedure.migrate ? procedure.migrate(state) : (state as State);
}
