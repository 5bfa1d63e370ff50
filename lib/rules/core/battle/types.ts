import type { ZodType } from "zod";
import type { Choice, Field, RawCommand } from "../choice";
import type { Dice } from "../dice";
import type { Options } from "../options";
import type {
  Actor,
  Decision,
  GameEvent,
  Line,
  ProcedureIds,
  ProcedureState,
  Seat,
  Step,
  Viewer,
} from "../procedure";
import type { Refusal } from "../refusal";
import type { Sheet } from "../sheet";
import type { Facts } from "../world";

export interface Side {
  id: string;
  name: string;
}

/** What every game's combatants have in common. */
export interface Combatant {
  id: string;
  sheetId: string;
  /** Unique in the battle, but that one who comes back keeps its name under a new id. */
  name: string;
  side: string;
  seat: string;
  /** One of several made from one NPC's sheet. Nothing is written back to the sheet. */
  copy: boolean;
  /** table.ties: the higher goes first. No two are equal. */
  tiebreak: number;
  /** Conceded or taken out by the GM. It stays in the list, so that its id can still be looked up. */
  gone: boolean;
}

export interface BattleResult {
  /** The side that won, or null for none. */
  winner: string | null;
  text: string;
}

/** One thing that a result does, in a few words that everyone may read and that hold before and after it is confirmed. */
export interface Spoil {
  /** A combatant's id. Null for what concerns no one of them. */
  who: string | null;
  tone: "gain" | "loss" | "plain";
  text: string;
  detail?: string;
}

/** Where the players go from a result. */
export interface Onward {
  advice: string;
  /** One of the game's own pages. */
  page?: { id: string; label: string };
}

/** Get ready, fight, wait for the GM to confirm the result, done. */
export type Phase = "lobby" | "fight" | "over" | "closed";

export interface BattleState<Fighter extends Combatant = Combatant, Board = unknown> extends ProcedureState {
  title: string;
  /** No lasting effects: nothing is engaged, and nothing is written to the sheets. */
  practice: boolean;
  options: Options;
  phase: Phase;
  /** table.start: the lobby waits only for those who may have something to decide there. */
  quickStart?: true;
  /** The seats that are ready, in the lobby. */
  ready: string[];
  sides: Side[];
  combatants: Fighter[];
  /** 0 in the lobby. The game counts it up. */
  round: number;
  /** All else that the game keeps. */
  board: Board;
  result: BattleResult | null;
  /** How many results there have been: a battle that is over can be taken up again by adding a combatant. */
  endings: number;
  /** What confirming the result did. */
  spoils?: Spoil[];
}

export interface BattleSetup<Layout = unknown, Placement = unknown> {
  title: string;
  practice: boolean;
  /** table.start. Without it, every seat must say that it is ready. */
  quickStart?: boolean;
  layout: Layout;
  sides: { name: string; entries: { sheetId: string; placement: Placement }[] }[];
}

/** A combatant as the frame around the board shows it. */
export interface Token {
  id: string;
  sheetId: string;
  name: string;
  side: string;
  seat: string;
  out: boolean;
  /** In a game whose combatants change form: the one that its picture shows. */
  form?: string;
}

export interface BattleEnding {
  /** All whom this viewer knows of, with those who conceded or were taken out. */
  cast: (Token & { gone: boolean })[];
  /** What confirming will do, or did. Null for a battle that closed before these were kept. */
  spoils: Spoil[] | null;
  onward: Onward | null;
}

export interface BattleView<Board = unknown> {
  viewer: Viewer;
  phase: Phase;
  practice: boolean;
  quickStart?: true;
  options: Options;
  round: number;
  sides: Side[];
  seats: (Seat & { ready: boolean })[];
  /** Those that this viewer knows of. */
  tokens: Token[];
  /** The round's turn order, by combatant id. An id may stand twice. */
  order: { id: string; acting: boolean; note?: string }[];
  waitingOn: Decision[];
  result: BattleResult | null;
  /** What confirming the result will do. */
  settlement: string[];
  /** Once there is a result. */
  ending?: BattleEnding;
  board: Board;
}

export type FrameEvent = GameEvent & { type: "frame"; text: string; heading?: boolean };

/** The types that one game's battle is made of. */
export interface BattleTypes {
  layout: unknown;
  placement: unknown;
  fighter: Combatant;
  board: unknown;
  view: unknown;
  command: { type: string };
  event: GameEvent;
}

export type StateOf<T extends BattleTypes> = BattleState<T["fighter"], T["board"]>;
export type StepOf<T extends BattleTypes> = Step<T["event"] | FrameEvent>;

/**
 * A game's battle. The frame adds the lobby, conceding, adding and removing combatants, skipping, ending,
 * and confirming the result; after each step it ends the battle if at most one side can fight.
 */
export interface BattleRules<T extends BattleTypes> {
  /** What the game calls it. "Battle" by default. */
  label?: string;
  version: number;
  migrate?(state: ProcedureState): StateOf<T>;
  /** Besides each combatant's sheet. */
  ids?: ProcedureIds;
  sheetKinds: string[];
  commands: ZodType<T["command"]>;

  /** Makes a combatant from a sheet. The frame then adds it to the list. */
  enlist(
    state: StateOf<T>,
    base: Combatant,
    sheet: Sheet,
    placement: T["placement"],
    step: StepOf<T>,
  ): T["fighter"] | Refusal;
  /** The name of the form that it is in now. Everyone who knows of it is told. */
  formOf?(fighter: T["fighter"]): string;
  /** The parts of its board that can each have a backdrop, by name. */
  fieldNames?(state: StateOf<T>): string[];
  /** Checks the whole line-up, once all are enlisted. */
  vetLineUp?(state: StateOf<T>): Refusal | undefined;
  /** Carries over what was settled before the battle. It may end the battle there and then. */
  opened?(state: StateOf<T>, step: StepOf<T>): void;
  /** The lobby is over: start round 1. */
  begin(state: StateOf<T>, step: StepOf<T>): void;
  /** One has joined or gone in mid-fight. Nobody may lose or gain a turn by it. */
  joined?(state: StateOf<T>, fighter: T["fighter"], step: StepOf<T>): void;
  left(state: StateOf<T>, fighter: T["fighter"], step: StepOf<T>): void;
  /** For a game in which a won fight may go on: foes have joined after the end, so start a new round. */
  resume?(state: StateOf<T>, step: StepOf<T>): void;

  /** Reserves can. It is never asked about one that is gone. */
  canFight(fighter: T["fighter"], state: StateOf<T>): boolean;
  /** In the fight. Never empty while two sides can fight. */
  waitingOn(state: StateOf<T>): Decision[];
  /** In the lobby and after the end too, for the choices that the game offers then. */
  apply(state: StateOf<T>, actor: Actor, command: T["command"], step: StepOf<T>): Refusal | void;
  /** Passes over a pending decision: the GM's skip, and a missed turn deadline. */
  skip(state: StateOf<T>, decision: Decision, step: StepOf<T>): void;
  /** In place of `skip`, when the game's own clock runs out. */
  timeout?(state: StateOf<T>, decisions: Decision[], step: StepOf<T>): void;
  /** The frame has ended the battle: keep what the result needs, and drop what lasts only for the fight. */
  ended?(state: StateOf<T>, step: StepOf<T>): void;

  view(state: StateOf<T>, viewer: Viewer, facts: Facts): T["view"];
  /** False for one that this viewer doesn't know of yet, such as a foe's reserve. */
  isKnown?(fighter: T["fighter"], state: StateOf<T>, viewer: Viewer): boolean;
  order(state: StateOf<T>, viewer: Viewer): BattleView["order"];
  /** Asked in every phase but "closed". Overrides are the GM's choices: see `overrideChoice`. */
  choices(view: BattleView<T["view"]>): Choice[];
  describe(event: T["event"]): Line;

  /** Without it nothing is laid out: the layout, each placement and the state's `board` are null. */
  board?: BoardRules<T>;
  /** Without it nothing can be decided before round 1, so a quick start has no lobby. */
  preparing?: PreparingRules<T>;
  /** Without it, confirming a result writes nothing to the campaign. */
  settling?: SettlingRules<T>;
  /** Without it, one who is added again starts afresh from its sheet. */
  comeback?: ComebackRules<T>;
  /** Without it, standing orders can't watch health, and serve only a seat with one combatant. */
  orders?: OrderRules<T>;
  /** Without it there is no computer player, and so no sparring and no odds. */
  computer?: ComputerRules<T>;
  /** Without it a random team is one random sheet. */
  simulation?: SimulationRules<T>;
}

export interface BoardRules<T extends BattleTypes> {
  /** What the GM lays out beforehand, and where each combatant starts. */
  layout: ZodType<T["layout"]>;
  placement: ZodType<T["placement"]>;
  /** Whether the GM's set-up screen may start this one. It may not, say, pass a battle off as official. */
  vetSetup?(setup: BattleSetup<T["layout"], T["placement"]>, facts: Facts): Refusal | undefined;
  createBoard(layout: T["layout"], step: StepOf<T>): T["board"] | Refusal;
  /** Asked when the GM adds a combatant. The answers, by name, are parsed as its placement. */
  placementFields?(view: BattleView<T["view"]>): Field[];
  /** A layout and a starting place for a battle that nobody sets up by hand, such as sparring. `wild` foes have no leader. */
  quickLayout(wild?: boolean): T["layout"];
  quickPlacement(side: number): T["placement"];
  /** In a game with reserves, where the rest of a player's team waits in such a battle. */
  reserve?: T["placement"];
  /** A random layout, and a place for the nth member of a side. The quick ones by default. */
  randomLayout?(dice: Dice): { layout: T["layout"]; place(side: number, index: number): T["placement"] };
}

/** table.start: a secret choice that can be made only before round 1. */
export interface PreparingRules<T extends BattleTypes> {
  /** Everyone who is asked reads the same, whether or not they can. */
  prompt: string;
  can(fighter: T["fighter"]): boolean;
}

export interface SettlingRules<T extends BattleTypes> {
  /** What confirming the result will do, in words that everyone may read. */
  settlement(state: StateOf<T>, facts: Facts): string[];
  /** The same by combatant, with the GM's `answers` once there are any. The settlement's lines by default. */
  spoils?(state: StateOf<T>, facts: Facts, answers?: RawCommand): Spoil[];
  onward?(state: StateOf<T>): Onward;
  /** What players have yet to decide about the result. The GM is asked afterwards, but may confirm sooner. */
  awaited?(state: StateOf<T>): Decision[];
  /** In place of the plain wait for the GM: one with a clock, say, that `timeout` follows. */
  confirming?(state: StateOf<T>): Decision | undefined;
  /** Asked when the GM confirms. `settle` gets the answers, by name. */
  settleFields?(view: BattleView<T["view"]>): Field[];
  /** Writes the result to the campaign, as effects. Runs once, and never for practice. */
  settle(state: StateOf<T>, answers: RawCommand, step: StepOf<T>): Refusal | void;
  /** What of this edit `settle` would write over, such as "wounds". The edit is then refused. */
  overwrites?(before: Sheet, after: Sheet): string[];
}

/** table.sides: one who was taken out, or conceded, and is added again is the same combatant. */
export interface ComebackRules<T extends BattleTypes> {
  /** Why it can't come back. An NPC then joins as a copy. */
  bar(earlier: T["fighter"]): Refusal | undefined;
  /** Gives the fighter that `enlist` has made of its sheet what the battle did to it before. */
  carryOver(fighter: T["fighter"], earlier: T["fighter"], state: StateOf<T>): void;
}

/** table.orders */
export interface OrderRules<T extends BattleTypes> {
  /** The combatant whose ordinary turn this decision is. */
  actorOf(state: StateOf<T>, decision: Decision): string | undefined;
  /** From 1 down to 0, or null where there is none. */
  healthOf(view: BattleView<T["view"]>, id: string): number | null;
  /** What stops a plan when it first comes true, besides someone's fall. Each is a sentence. */
  alarms?(view: BattleView<T["view"]>): string[];
}

export interface ComputerRules<T extends BattleTypes> {
  /**
   * A good answer to a decision, from the view alone. `choices` holds the enabled
   * ones that answer it. For a decision of the GM's it gives the default that `judgement` states.
   */
  suggest(view: BattleView<T["view"]>, choices: Choice[], dice: Dice): RawCommand;
  judgement?: string;
  /** Whether it has the GM's seats from the start. */
  takesNpcs?(state: StateOf<T>): boolean;
  /** How hurt it is, in any unit. It shows whether a fight between computer sides is getting anywhere. */
  harm?(fighter: T["fighter"]): number;
}

export interface SimulationRules<T extends BattleTypes> {
  /** Random legal builds for one side. */
  randomTeam(dice: Dice, options: Options): { kind: string; data: Sheet["data"] }[];
  /** For the odds of falling, where one can stop fighting unharmed, as by fleeing. `canFight` by default. */
  survived?(fighter: T["fighter"], state: StateOf<T>): boolean;
  /** What a simulation of these sheets leaves out, such as effects that are only text. */
  leftOut?(sheets: Sheet[], facts: Facts): string[];
  /** For the shared tests: changes, in place, all that the game hides from this viewer besides `sealed`. */
  scramble?(state: StateOf<T>, viewer: Viewer, dice: Dice): void;
}
