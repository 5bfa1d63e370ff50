import * as z from "zod";
import type { GameEvent, ProcedureState, Step, Viewer } from "../../core/procedure";
import { LOYALTIES, type Verdict } from "../vocabulary";
import type { Asset, Bonus } from "./bonuses";

export const WAGER = "wager";
/** The Trainer's seat, and the key of its sealed stake. */
export const PLAYER = "player";
export const MAX_ANTE = 99;

export const wagerInput = z.object({
  trainerId: z.string().max(100),
  attempt: z.string().trim().max(300),
  /** voltage.plot-wager */
  plot: z.boolean(),
  bonuses: z.array(z.string().max(200)).max(50),
  /** One Trait at its full rank, in place of several things at 1. */
  direct: z.boolean(),
  stake: z.number(),
  battleId: z.string().max(100).optional(),
  sceneId: z.string().max(100).optional(),
  /** voltage.capture: the wild combatant that it is an attempt to catch. Its battle may be over. */
  capture: z.object({ battleId: z.string().max(100), combatantId: z.string().max(100) }).optional(),
});
export type WagerInput = z.infer<typeof wagerInput>;

/** A wild Pokémon in a battle, as everyone there knows it. */
export interface Quarry {
  battleId: string;
  combatantId: string;
  name: string;
}

const catchCommand = z.object({
  type: z.literal("catch"),
  name: z.string().trim().max(60),
  level: z.number(),
  loyalty: z.enum(LOYALTIES),
  keepWild: z.boolean().default(false),
});
export type CatchCommand = z.infer<typeof catchCommand>;
export type Prospect = Omit<CatchCommand, "type">;

export interface Reveal {
  stake: number;
  bonus: number;
  gmStake: number;
  verdict: Verdict;
}

/** What everyone may know of a wager. */
export interface Terms {
  trainerId: string;
  trainer: string;
  attempt: string;
  plot: boolean;
  /** Made beside a practice battle: it is played out, and nothing is paid, harmed or earned. */
  practice?: boolean;
  bonuses: Bonus[];
  ante: number;
  /** Stakes; the player pays or sacrifices; the GM says what a failure costs, or confirms a catch; done. */
  stage: "stakes" | "payment" | "harm" | "catch" | "closed";
  quarry?: Quarry;
  reveal: Reveal | null;
  /** What came of it, a sentence at a time. */
  aftermath: string[];
}

export interface WagerState extends ProcedureState, Terms {
  /** The key of the battle that it is made in. */
  battle: string | null;
  /** Counts changes of terms, so that no two decisions share an id. */
  revision: number;
}

export interface WagerView extends Terms {
  viewer: Viewer;
  decision: string;
  staked: boolean;
  /** For its maker alone. */
  ownStake: number | null;
  voltage: number;
  stockpile: number;
  /** What could be sacrificed or harmed. */
  intact: Asset[];
  /** For the GM who is to confirm a catch, unless the quarry has got away since. */
  prospect?: Prospect | null;
}

export const wagerCommands = z.discriminatedUnion("type", [
  z.object({ type: z.literal("stake"), stake: z.number() }),
  z.object({ type: z.literal("withdraw") }),
  z.object({ type: z.literal("terms"), strike: z.array(z.string()).default([]), ante: z.number() }),
  z.object({ type: z.literal("decline"), reason: z.string() }),
  z.object({ type: z.literal("answer"), stake: z.number() }),
  z.object({ type: z.literal("pay") }),
  z.object({ type: z.literal("collect") }),
  z.object({ type: z.literal("sacrifice"), what: z.string() }),
  z.object({ type: z.literal("harm"), what: z.string() }),
  z.object({ type: z.literal("spare") }),
  catchCommand,
  z.object({ type: z.literal("release") }),
]);
export type WagerCommand = z.infer<typeof wagerCommands>;

export type WagerEvent = GameEvent &
  ({ type: "note"; text: string } | (Reveal & { type: "reveal"; trainer: string; bonuses: Bonus[] }));

export type WagerStep = Step<WagerEvent>;
