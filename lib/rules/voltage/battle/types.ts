import * as z from "zod";
import type { BattleView, Combatant, StateOf, StepOf } from "../../core/battle/types";
import { STATS, type Loyalty, type Move, type Stats, type Style, type Type } from "../vocabulary";
import type { BattleEvent } from "./events";
import type { Layout, Placement, Terrain } from "./layout";

export const SECRETS = ["moves", "weak", "resist"] as const;
export type Secret = (typeof SECRETS)[number] | "types";

export const SECRET_NAMES: Record<Secret, string> = {
  types: "types",
  moves: "Active Moves",
  weak: "Weaknesses",
  resist: "Resistances",
};

/** voltage.actions: the style that each borrows. */
export const ACTION_STYLES = {
  Taunt: "Covering",
  Defend: "Covering",
  Watch: "Testing",
  Push: "Offensive",
  Throw: "Powerful",
  Trip: "Trapping",
  Distract: "Locking",
  Guard: null,
} as const satisfies Record<string, Style | null>;
export type Action = keyof typeof ACTION_STYLES;
export const ACTIONS = Object.keys(ACTION_STYLES) as Action[];

export interface Conditions {
  trapped: boolean;
  /** The name of the Move that it can't use on its next turn. */
  locked: string | null;
  tauntedBy: string | null;
  /** `since` tells the newest of several defenders. */
  defending: { ward: string; since: number } | null;
  /** The Field at the far end of the way that it Guards. */
  guarding: string | null;
}

/** What anyone can see of a Pokémon that has been on the board. */
export interface Presence extends Conditions {
  id: string;
  name: string;
  side: string;
  seat: string;
  species: string;
  level: number;
  loyalty: Loyalty;
  /** Null in reserve. */
  arena: string | null;
  stats: Stats;
  max: Stats;
  /** The name of the Move that it used last. */
  lastMove: string | null;
}

export interface Fighter extends Combatant, Presence {
  types: Type[];
  weak: Type[];
  resist: Type[];
  moves: Move[];
  /** Places in `moves`. */
  active: number[];
  used: number[];
  /** It has been on the board. */
  tookPart: boolean;
  /** voltage.testing: what each other side has won. */
  learned: Record<string, Secret[]>;
  /** The types that it has been hit by, and has hit with: everyone saw what they did. */
  hitBy: Type[];
  hitWith: Type[];
}

/** A place in the round. `early` is the Move readied for it, if it is a Priority place. */
export interface Slot {
  who: string;
  early: number | null;
  done: boolean;
}

export interface Turn {
  who: string;
  early: boolean;
  acted: boolean;
  shifted: boolean;
  /** voltage.disengage: the hostile Pokémon in its Arena when the turn started. */
  heldBy: string[];
}

/** An Arena that a reserve may enter for free. */
export interface Vacancy {
  id: number;
  seat: string;
  arena: string;
}

export interface Board extends Terrain {
  /** Wagers made in it carry this. It is the battle's id, or an id of its own in a battle of 0.1.0. */
  key: string;
  slots: Slot[];
  turn: Turn | null;
  vacancies: Vacancy[];
  /** Counts decisions, so that no two share an id. */
  serial: number;
}

export interface SeenMove extends Move {
  /** Its place in the Pokémon's list, or −1 for another side's. */
  index: number;
  active: boolean;
}

/** A Pokémon as one viewer knows it. A list is whole only if `known` names it. */
export interface Seen extends Presence {
  sheetId: string;
  known: Secret[];
  types: Type[];
  weak: Type[];
  resist: Type[];
  /** Types that have hit it, and proved neither. */
  neutral: Type[];
  moves: SeenMove[];
  /** Its sealed Priority Move, for its own player alone. */
  readied: number | null;
  /** The Move of its Priority place in this round, for its own side. */
  early: number | null;
}

export interface BoardView extends Terrain {
  pokemon: Seen[];
  /** How many reserves each side has that this viewer hasn't met. */
  unseen: Record<string, number>;
  turn: Turn | null;
  vacancy: Vacancy | null;
  /** After the end: who is due Experience. */
  earners: { id: string; name: string }[];
  /** For the GM: the wagers won in this battle. */
  wagers: { id: string; text: string }[];
}

const id = z.string();
const aim = z.object({
  target: id.optional(),
  arena: id.optional(),
  stat: z.enum([...STATS, "none"]).optional(),
  learn: z.enum(SECRETS).optional(),
  /** Whom to defend, or "taunt". */
  cover: id.optional(),
  field: id.optional(),
});
export type Aim = z.infer<typeof aim>;

const override = z.object({ reason: z.string(), wager: id.optional() });

export const commands = z.discriminatedUnion("type", [
  aim.extend({ type: z.literal("move"), move: z.number() }),
  aim.extend({ type: z.literal("action"), action: z.enum(ACTIONS) }),
  z.object({ type: z.literal("shift"), arena: id }),
  z.object({ type: z.literal("cross"), arena: id }),
  z.object({ type: z.literal("swap"), reserve: id }),
  z.object({ type: z.literal("sendOut"), reserve: id }),
  z.object({ type: z.literal("pass") }),
  z.object({ type: z.literal("wait") }),
  z.object({ type: z.literal("prime"), who: id, move: z.number() }),
  z.object({ type: z.literal("unprime"), who: id }),
  override.extend({ type: z.literal("setStat"), who: id, stat: z.enum(STATS), value: z.number() }),
  override.extend({
    type: z.literal("setCondition"),
    who: id,
    condition: z.enum(["trapped", "locked", "tauntedBy", "defending", "guarding"]),
    to: id,
  }),
  override.extend({ type: z.literal("place"), who: id, arena: id }),
  override.extend({ type: z.literal("toggleWay"), way: id }),
  override.extend({ type: z.literal("reveal"), who: id, side: id, secret: z.enum([...SECRETS, "types"]) }),
]);
export type Command = z.infer<typeof commands>;
export type Override = Extract<Command, { reason: string }>;

export interface VoltageBattle {
  layout: Layout;
  placement: Placement;
  fighter: Fighter;
  board: Board;
  view: BoardView;
  command: Command;
  event: BattleEvent;
}

export type State = StateOf<VoltageBattle>;
export type Step = StepOf<VoltageBattle>;
export type View = BattleView<BoardView>;
