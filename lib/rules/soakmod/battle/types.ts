import * as z from "zod";
import type { BattleState, BattleView, Combatant, StepOf } from "../../core/battle/types";
import type { Form } from "../form";
import type { Guard } from "../pools";
import { STATUSES, STYLES, type Status } from "../vocabulary";
import type { BattleEvent } from "./events";

/** A Digimon as everyone at the table sees it. */
export interface Figure {
  id: string;
  name: string;
  side: string;
  seat: string;
  gone: boolean;
  form: Form;
  /** The place of `form` in `forms`. */
  current: number;
  /** Empty in the view of anyone but its player and the GM. */
  forms: Form[];
  wounds: number;
  boxes: number;
  initiative: number;
  /** soakmod.range: those with the same number are Close. A group is all in the air, or all on the ground. */
  group: number;
  inAir: boolean;
  statuses: Status[];
  stunImmune: boolean;
  guard: Guard;
  holding: boolean;
  /** What struggling adds to its next Clash roll. */
  struggle: number;
  /** soakmod.pin-fall: it has landed, and its turn in this round is still to be lost. */
  winded: boolean;
}

export type Fighter = Combatant & Figure;

export interface Clash {
  controller: string;
  held: string;
  /** The round of the last pin, until the next roll. */
  pinnedIn: number | null;
}

export interface Fall {
  kind: "pin" | "status";
  who: string[];
  /** They land in this round, at the place in the order of `at`. */
  round: number;
  at: string;
  /** Of a pin fall's Clash roll, once it is made. */
  winner: string | null;
  onto: string | null;
  /** No turn has been given since it began, so the GM has had no chance to name who is underneath. */
  sudden?: boolean;
}

/** What the rules of range, Clashes and falls look at. The state and every view both give one. */
export interface Scene<Who extends Figure = Figure> {
  fighters: Who[];
  clashes: Clash[];
  falls: Fall[];
  turn: { who: string; held: boolean } | null;
}

export interface Board extends Omit<Scene, "fighters"> {
  /** Those whose place in this round's order has come. */
  placed: string[];
  turns: number;
  groups: number;
}

/** The GM's starting groups are numbered from 1 to this. */
export const STARTING_GROUPS = 4;
export const NOBODY = "nobody";

export const placementSchema = z.object({
  /** 0 starts alone. */
  group: z.number().int().min(0).max(STARTING_GROUPS).default(0),
  /** For one who joins later: whom it is Close to. */
  near: z.string().max(20).default(NOBODY),
});
export type Placement = z.infer<typeof placementSchema>;

const place = z.coerce.number().int().min(0);
const override = { who: z.string(), reason: z.string() };

export const commandSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("attack"), style: z.enum(STYLES), target: z.string(), attack: place }),
  z.object({ type: z.enum(["close", "clash", "toss"]), target: z.string() }),
  z.object({
    type: z.enum(["away", "fly", "land", "stand-firm", "hold-back", "pass", "pin", "let-go", "struggle"]),
  }),
  z.object({ type: z.literal("digivolve"), form: place }),
  z.object({ type: z.literal("underneath"), who: z.string(), target: z.string() }),
  z.object({ type: z.enum(["set-wounds", "set-initiative"]), value: z.number(), ...override }),
  z.object({ type: z.enum(["set-form", "lock-form"]), form: place, ...override }),
  z.object({ type: z.literal("set-status"), status: z.enum(STATUSES), ...override }),
  z.object({ type: z.literal("move"), to: z.string(), ...override }),
  z.object({ type: z.enum(["give-control", "break-clash"]), ...override }),
]);
export type Command = z.infer<typeof commandSchema>;
export type Override = Extract<Command, { reason: string }>;
export type Action = Exclude<Command, Override | { type: "underneath" }>;

export interface Types {
  layout: Record<string, never>;
  placement: Placement;
  fighter: Fighter;
  board: Board;
  view: Scene;
  command: Command;
  event: BattleEvent;
}

export type State = BattleState<Fighter, Board>;
export type Step = StepOf<Types>;
export type View = BattleView<Scene>;
