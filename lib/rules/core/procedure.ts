import type { ZodType } from "zod";
import type { Choice, RawCommand } from "./choice";
import type { Dice } from "./dice";
import type { Effect } from "./effect";
import type { Hold } from "./ledger";
import type { Planning } from "./orders/plan";
import type { Refusal } from "./refusal";
import type { Sheet } from "./sheet";
import type { Facts, World } from "./world";

export interface Seat {
  /** A label within its procedure. It never changes, whoever comes to hold the seat. */
  id: string;
  name: string;
  /** The member who sits here, or null for whoever referees. */
  holder: string | null;
}

/** Plain JSON. */
export interface ProcedureState {
  version: number;
  seats: Seat[];
  /** table.sealed: every sealed or readied choice, and nothing else. History and exports drop it. */
  sealed: Record<string, Sealed>;
}

export interface Sealed {
  seat: string;
  value: unknown;
  /** For one that nobody else knows to exist: the step that it was last chosen after. Undoing later ones keeps it. */
  readiedAfter?: number;
}

export interface Viewer {
  /** The seats that they play. A spectator has none. */
  seats: string[];
  gm: boolean;
  /** A GM in a player's seat, or a player on a shared device: they may replace its sealed choices but not see them. */
  blind?: boolean;
}

export type Actor = { kind: "seat"; seat: string } | { kind: "gm" } | { kind: "clock" };

export interface Decision {
  /** Stays the same while it is pending, whatever others do, and never comes round again. */
  id: string;
  /** Null for the GM. */
  seat: string | null;
  /** "Choose Wick's action". Anyone who may see the procedure reads it. */
  prompt: string;
  /**
   * The game's own clock, in place of the campaign's turn deadline. It starts when the decision appears,
   * stands still while paused, and starts again when `seconds` changes. `Procedure.timeout` follows it.
   */
  clock?: {
    seconds: number;
    /** 0 for no warning. */
    warnSeconds: number;
    paused?: boolean;
    /** Its running out is the usual course of things, so nobody is reported as late. */
    routine?: boolean;
  };
  /** It goes on with the turn of the seat's last decision, and so has only what is left of that deadline. */
  sameTurn?: boolean;
  /** All that is left of the turn is optional, and this command ends it. It follows a queued action by itself. */
  finish?: RawCommand;
  /** It has lasting effects, so the computer never answers it for a player who is late. */
  personal?: boolean;
}

/** It settles itself in time and loses nothing by that, as a result that confirms itself does. */
export function needsNobody({ clock }: Decision): boolean {
  return Boolean(clock?.routine) && clock?.warnSeconds === 0 && !clock.paused;
}

export type Status = { waitingOn: Decision[] } | { outcome: string };

export interface GameEvent {
  type: string;
  rules: string[];
  /** Who may see it. Everyone, if absent. */
  audience?: { seats: string[]; gm: boolean };
  /** It uses up a choice that this seat had readied, which an undo doesn't give back. */
  spendsReadied?: string;
}

/** How a line is played on a board, and summed up. Combatants go by name, which even the oldest events hold. */
export interface Cue {
  /**
   * An `attack` or another `act` takes in each `result` and `fall` after it, until a `routine` line. That is
   * bookkeeping, which only the log shows. A `reveal` holds up its line's detail, or else its text.
   */
  kind: "attack" | "act" | "result" | "fall" | "reveal" | "routine";
  by?: string[];
  on?: string[];
  /** A result in a few words, to end its action's sentence: "−2 HP". */
  short?: string;
  /** What it gives away about its target, such as a weakness. */
  shout?: string;
  /** The colour of the attack, as on its choice. */
  tint?: string;
}

export const ROUTINE: Cue = { kind: "routine" };

/** An event in words. */
export interface Line {
  text: string;
  /** The arithmetic, a step to a line. */
  detail?: string[];
  /** Starts a section of the log, such as a round. */
  heading?: boolean;
  /** Dice to draw with the line; `hitOn` marks the successes. */
  dice?: { label: string; faces: number[]; hitOn?: number }[];
  /** Short texts that pop over spots of the board. */
  pops?: { spot: string; text: string; tone: "harm" | "help" | "plain" }[];
  cue?: Cue;
}

/** What a step works with. A step with no events is quiet: it may change `sealed` and nothing else. */
export interface Step<Event extends GameEvent = GameEvent> {
  /** The id of the procedure that the step is in. */
  procedureId: string;
  world: World;
  emit(event: Event): void;
  /** A step whose effects do more than tell people can't be undone, nor can any before it. */
  effect(effect: Effect): void;
}

/** Where a procedure's state, events and commands hold ids, besides each seat's holder: see `idsIn`. */
export interface ProcedureIds {
  state?: readonly string[];
  event?: readonly string[];
  command?: readonly string[];
}

/** Anything with turns: a battle, a wager, a bidding war, a vote, a request for approval. */
export interface Procedure<
  Setup = unknown,
  State extends ProcedureState = ProcedureState,
  View = unknown,
  Command = unknown,
  Event extends GameEvent = GameEvent,
> {
  id: string;
  label: string;
  /** Known only to the GMs and those seated. */
  private?: boolean;
  version: number;
  migrate?(state: ProcedureState): State;
  ids?: ProcedureIds;
  setup: ZodType<Setup>;
  commands: ZodType<Command>;
  /** The caller has checked who may start it. */
  start(setup: Setup, step: Step<Event>): State | Refusal;
  title(state: State): string;
  status(state: State): Status;
  /** Built from an allow-list, never a filtered copy. */
  view(state: State, viewer: Viewer, facts: Facts): View;
  /** From the view, so that a button can't leak a secret. */
  choices(view: View): Choice[];
  /**
   * Changes a private copy of the state. The command has been held against the actor's choices, so it
   * need only refuse what a view can't know. A refusal throws the copy away.
   */
  apply(state: State, actor: Actor, command: Command, step: Step<Event>): Refusal | void;
  /** The time for these decisions has run out. */
  timeout?(state: State, decisions: Decision[], step: Step<Event>): void;
  describe(event: Event): Line;
  /** A few lines that say what is being decided, for a procedure with no screen of its own. */
  brief?(view: View): string[];
  /** While it is open: the balances that it has spoken for, and the sheets that nothing else may engage. */
  holds?(state: State): Hold[];
  engages?(state: State): string[];
  /** Asked before a sheet that it engages is changed by anything else. */
  vetEdit?(state: State, before: Sheet, after: Sheet): Refusal | undefined;
  /** For one that is about sheets which it doesn't engage. When one of them leaves play, `close` must end it. */
  lapsing?: {
    needs(state: State): string[];
    close(state: State, outcome: string, step: Step<Event>): void;
  };

  // What shared code may do with it. That asks for one of these, never for a procedure's kind.

  /** Its decisions are turns: the campaign's turn deadline binds them, and an action can be queued for one. */
  turns?: {
    /** Whether turns are being taken now. */
    underWay(state: State): boolean;
    /** What a seat could choose at its next turn. */
    forecast(state: State, seat: string, world: World): Choice[] | Refusal;
    /** Without it, nobody can leave standing orders. */
    planning?: Planning<State>;
  };
  /** The computer can take a seat. */
  computer?: {
    /** An answer among `choices`, from the view alone. Null where any will do. */
    suggest(view: View, choices: Choice[], dice: Dice): RawCommand | null;
    /** How it settles what a GM would judge. */
    judgement?: string;
    /** The seats that it has from the start. */
    takes?(state: State): string[];
  };
  /** Its view is a `BattleView`: the table is told of it, and it has a board, a replay and a public link. */
  board?: true;
}

export function seal(state: ProcedureState, key: string, seat: string, value: unknown): void {
  state.sealed[key] = { seat, value };
}

/** A sealed choice, if it is this viewer's own. */
export function ownSealed<T>(state: ProcedureState, key: string, viewer: Viewer): T | null {
  const entry = state.sealed[key];
  return entry && !viewer.blind && viewer.seats.includes(entry.seat) ? (entry.value as T) : null;
}

export function withoutSealed<State extends ProcedureState>(state: State): State {
  return { ...state, sealed: {} };
}

export function hears(viewer: Viewer, { audience }: GameEvent): boolean {
  if (!audience) return true;
  return (audience.gm && viewer.gm) || audience.seats.some((seat) => viewer.seats.includes(seat));
}

/** The ids of the seats that no member holds. */
export function gmSeats({ seats }: ProcedureState): string[] {
  return seats.flatMap(({ id, holder }) => (holder === null ? id : []));
}

export function pending(status: Status): Decision[] {
  return "waitingOn" in status ? status.waitingOn : [];
}
