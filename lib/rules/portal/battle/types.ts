import * as z from "zod";
import type { BattleState, BattleView, Combatant, StepOf } from "../../core/battle/types";
import type { Body } from "../body";
import type { Mode } from "../character";
import type { PortalEvent } from "../events";
import { LIMITS, type Item, type Move } from "../parts";
import type { Stats } from "../stats";

/** portal.item: a one-time Technique that waits for the next turn. */
export interface Readied {
  name: string;
  item: string;
  move: Move;
  /** Readied in the turn that is still going on. */
  fresh: boolean;
}

export interface Figure extends Body {
  seat: string;
  gone: boolean;
  /** These three are empty in the view of anyone but its player and the GM. */
  modes: Mode[];
  inventory: Item[];
  readied: Readied | null;
  position: string;
  /** portal.second-action: it has given up its next turn. */
  skips: boolean;
  /** portal.disengage: its standing "let them go" switch. */
  willing: boolean;
}

export type Fighter = Combatant & Figure & { startingStats: Stats };

/** An action that waits for the GM's word. */
export type Ask =
  | { kind: "grab" | "reposition"; words: string }
  | { kind: "item"; item: number; target: string; words: string }
  | { kind: "prepare"; item: number; words: string };

export interface Turn {
  who: string;
  /** What its first action was, once that is done. */
  first: "technique" | "tactic" | null;
  ask: Ask | null;
}

export interface Scene {
  fighters: Figure[];
  turn: Turn | null;
  things: Thing[];
  /** Written effects that have applied, for the GM alone. */
  notes: string[];
}

export interface Board extends Omit<Scene, "fighters"> {
  /** Those whose place in this round's order has come. */
  placed: string[];
  decisions: number;
}

export const MAX_THINGS = 30;
export const MAX_POSITION = 80;
export const SOMETHING_ELSE = "other";

const thingSchema = z.object({
  name: z.string().trim().max(LIMITS.name),
  description: z.string().max(LIMITS.text),
});
export const layoutSchema = z.object({ things: z.array(thingSchema).max(MAX_THINGS) });
export const placementSchema = z.object({ position: z.string().trim().max(MAX_POSITION) });
export type Thing = z.infer<typeof thingSchema>;
export type Layout = z.infer<typeof layoutSchema>;
export type Placement = z.infer<typeof placementSchema>;

const place = z.coerce.number().int().min(0);
const words = z.string().trim();
const aimed = { target: z.string().optional(), aim: z.string().optional() };
const override = { who: z.string(), reason: z.string() };

const actions = [
  z.object({ type: z.literal("technique"), mode: place, ...aimed }),
  z.object({ type: z.literal("one-time"), ...aimed }),
  z.object({ type: z.literal("block"), energy: z.number() }),
  z.object({ type: z.enum(["rest", "disengage", "finish"]) }),
  z.object({ type: z.enum(["item", "prepare"]), item: place, words: words.default(""), ...aimed }),
  z.object({ type: z.literal("grab"), thing: z.string(), words: words.default("") }),
  z.object({ type: z.literal("reposition"), words }),
] as const;

/** The loose ones carry the answers of `partFields` as well. */
const rulings = [
  z.looseObject({ type: z.enum(["allow", "grant"]) }),
  z.object({ type: z.literal("deny"), words }),
] as const;

const overrides = [
  z.object({
    type: z.literal("set"),
    what: z.enum(["health", "energy", "block"]),
    value: z.number(),
    ...override,
  }),
  z.looseObject({ type: z.literal("affect"), ...override }),
  z.object({ type: z.literal("clear"), what: z.string(), ...override }),
  z.object({ type: z.literal("place"), words, ...override }),
] as const;

export const commandSchema = z.discriminatedUnion("type", [
  ...actions,
  ...rulings,
  ...overrides,
  z.object({ type: z.literal("let-go"), who: z.string(), willing: z.boolean() }),
  z.object({ type: z.literal("talk"), who: z.string(), words }),
  z.object({ type: z.literal("diplomacy"), words }),
  z.object({ type: z.literal("add-thing"), name: words, description: words }),
  z.object({ type: z.literal("remove-thing"), thing: place }),
  z.object({ type: z.enum(["noted", "refresh"]) }),
]);
export type Command = z.infer<typeof commandSchema>;
export type Action = z.infer<(typeof actions)[number]>;
export type Ruling = z.infer<(typeof rulings)[number]>;
export type Override = z.infer<(typeof overrides)[number]>;

export interface Types {
  layout: Layout;
  placement: Placement;
  fighter: Fighter;
  board: Board;
  view: Scene;
  command: Command;
  event: PortalEvent;
}

export type State = BattleState<Fighter, Board>;
export type Step = StepOf<Types>;
export type View = BattleView<Scene>;
