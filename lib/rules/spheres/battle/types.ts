import * as z from "zod";
import type { BattleState, BattleView, Combatant, FrameEvent } from "../../core/battle/types";
import type { Step } from "../../core/procedure";
import type { Ability } from "../catalogue";
import { ATTRIBUTES, STANCES, type Attribute, type Attributes, type Stance } from "../vocabulary";
import type { SpheresEvent } from "./events";

/** What a challenge or a tournament settled for one combatant. */
const roleSchema = z.object({
  /** The member who plays it, or null for the referee. */
  holder: z.string().nullable(),
  /** The character who is rewarded for it. */
  earner: z.string().nullable(),
  guts: z.int().min(1),
  /** It lost automatically before the battle began. */
  forfeited: z.boolean(),
});
export type Role = z.infer<typeof roleSchema>;

const termsSchema = z.object({
  official: z.boolean(),
  toTheDeath: z.boolean(),
  /** The members who have agreed to play live. */
  live: z.array(z.string()),
  paused: z.boolean(),
  /** By sheet id. */
  roles: z.record(z.string(), roleSchema),
  match: z.object({ tournament: z.string(), round: z.int(), index: z.int() }).nullable(),
});
export type BattleTerms = z.infer<typeof termsSchema>;

/** A battle that the GM sets up by hand has no terms. */
export const layoutSchema = z.object({ killing: z.boolean(), terms: termsSchema.nullable() });
export type Layout = z.infer<typeof layoutSchema>;

export type Power = Pick<Ability, "id" | "name" | "effect" | "amount" | "parts" | "text"> & {
  level: number;
  /** The last round of a Disable, or 0. */
  offUntil: number;
};

/** An attribute that a part has raised or lowered for a time. */
export interface Modifier {
  /** Of its part, which never counts twice on one attribute. */
  key: string;
  name: string;
  attribute: Attribute;
  percent: number;
  /** Its last round, or 0 for the whole battle. */
  until: number;
}

/** One combatant's numbers. A fusion has one for each of its members. */
export interface Body {
  base: Attributes;
  guts: number;
  stage: number;
  boosts: { attribute: Attribute; percent: number; power: string }[];
}

export type Nature = "player" | "tamer" | "pool" | "motd" | "npc";

export interface Fighter extends Combatant {
  nature: Nature;
  earner: string | null;
  /** As at the start. */
  tp: number;
  bodies: Body[];
  powers: Power[];
  /** spheres.marks: what its Marks do to it. Nothing Disables these. */
  penalties?: Power[];
  /** Replaced whole and never changed in place, since a preview shares the list. */
  modifiers?: Modifier[];
  /** The ids of the powers that have acted on its entering. */
  entered?: string[];
  /** Kept in place of HP, since it stays when the maximum moves. */
  damage: number;
  dealt: number;
  lowest: number;
  stance: Stance;
  fate: "fighting" | "fainted" | "killed" | "forfeited" | "removed";
  fusedInto: string | null;
  /** The seats that have announced that they mean to kill it. */
  huntedBy: string[];
  burnOut: { ability: string; marks: number } | null;
  /** How often its sealed action was handed back, so that each asking is a new decision. */
  asked: number;
}

export interface Board {
  terms: BattleTerms | null;
  killing: boolean;
  catalogue: Ability[];
  /** The seats that have agreed to play live. */
  live: string[];
  paused: boolean;
  /** Announcements made or withdrawn this round, as "seat:target". */
  announced: string[];
  /** Rounds since anyone's HP fell to a new low. */
  lull: number;
  /** What each would-be absorber's player has said, by "absorber:victim". */
  wishes: Record<string, boolean>;
  /** The Spheres that players were offered when the fight ended. */
  offers?: { who: string; victim: string }[];
  /** Those that the referee answers for. */
  npcOffers?: { who: string; victim: string }[];
  /** spheres.chores: the seats that object to the result, and how often that list has changed. */
  objections?: { seats: string[]; changes: number };
}

const who = z.string();
const stance = z.enum(STANCES);

const actionSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("attack"), who, stance, target: who, targets: z.array(who).optional() }),
  z.object({ type: z.literal("counter"), who, target: who, guess: stance }),
  z.object({ type: z.literal("protect"), who, ally: who, target: who, stance }),
  z.object({
    type: z.literal("use"),
    who,
    power: z.string(),
    target: who.optional(),
    which: z.string().optional(),
    attribute: z.enum(ATTRIBUTES).optional(),
  }),
]);
export type Action = z.infer<typeof actionSchema> | { type: "pass"; who: string };

const reason = z.string();

export const commandSchema = z.discriminatedUnion("type", [
  ...actionSchema.options,
  z.object({ type: z.literal("burnOut"), who, ability: z.string() }),
  z.object({ type: z.literal("coolDown"), who }),
  z.object({ type: z.literal("announce"), seat: z.string(), target: who }),
  z.object({ type: z.literal("spare"), seat: z.string(), target: who }),
  z.object({ type: z.literal("wish"), who, victim: who, absorb: z.boolean() }),
  z.object({ type: z.literal("live"), seat: z.string(), agree: z.boolean() }),
  z.object({ type: z.literal("byMail") }),
  z.object({ type: z.literal("object"), seat: z.string(), reason }),
  z.object({ type: z.literal("dropObjection"), seat: z.string() }),
  z.object({ type: z.literal("pause"), paused: z.boolean() }),
  z.object({ type: z.literal("lull"), draw: z.boolean() }),
  z.object({ type: z.literal("allowKilling"), allowed: z.boolean() }),
  z.object({ type: z.literal("set"), what: z.enum(["hp", "stage", "guts"]), who, value: z.int(), reason }),
  z.object({ type: z.literal("restore"), who, reason }),
]);
export type Command = z.infer<typeof commandSchema>;

export interface Absorption {
  victim: string;
  /** More than one is a tie for the referee. */
  candidates: { id: string; gain: number; wish: boolean | null }[];
}

export interface BoardView {
  fighters: Fighter[];
  catalogue: Ability[];
  official: boolean;
  toTheDeath: boolean;
  killing: boolean;
  clock: { live: boolean; agreed: string[]; paused: boolean } | null;
  announced: string[];
  lull: number;
  /** Who has sealed an action. */
  chosen: string[];
  /** The viewer's own sealed choices, by combatant. */
  actions: Record<string, Action>;
  burns: Record<string, string>;
  absorptions: Absorption[];
  /** The seats that object to the result. */
  objecting: string[];
}

export interface Types {
  layout: Layout;
  placement: null;
  fighter: Fighter;
  board: Board;
  view: BoardView;
  command: Command;
  event: SpheresEvent;
}

export type State = BattleState<Fighter, Board>;
export type View = BattleView<BoardView>;
export type BattleStep = Step<SpheresEvent | FrameEvent>;
