import * as z from "zod";
import type { Options } from "../../core/options";
import type { ProcedureState, Step, Viewer } from "../../core/procedure";
import type { Note } from "../league/note";

const ids = z.array(z.string()).max(20);

/** Allies and opponents are characters, Pool NPCs and Monsters of the Day. */
export const challengeSetup = z.object({
  challengerId: z.string(),
  combatants: ids,
  allies: ids.default([]),
  opponents: ids,
  official: z.boolean(),
  bid: z.int().default(0),
  toTheDeath: z.boolean().default(false),
  live: z.boolean().default(false),
  /** table.start, for the battle that comes of it. */
  quickStart: z.boolean().optional(),
});
export type ChallengeSetup = z.infer<typeof challengeSetup>;

export interface Party {
  /** Also its seat's. */
  id: string;
  /** 0 is the challenger's. */
  side: 0 | 1;
  sheetId: string;
  name: string;
  holder: string | null;
  nature: "character" | "npc" | "motd";
  /** Where its Challenge Points are. A Monster of the Day has none. */
  account: string | null;
  combatants: { id: string; name: string; tp: number }[];
  bid: number;
  answered: boolean;
  live: boolean;
  standing: "in" | "fights" | "left" | "forfeited";
  /** It has said that it will fight as the bids stand. A raise by the other side undoes that. */
  willing?: boolean;
}

export interface ChallengeState extends ProcedureState {
  title: string;
  official: boolean;
  toTheDeath: boolean;
  quickStart?: true;
  guts: string;
  /** spheres.chores: those house rules as they stood when it was issued. */
  chores?: Options;
  stage: "approval" | "answers" | "raises" | "decide" | "done";
  /** The challenger first. */
  parties: Party[];
  /** The parties in the order of the turns that they have had. The last one has the turn. */
  turns: string[];
  paused: boolean;
  battleId: string | null;
  outcome: string | null;
}

export interface ChallengeView extends Pick<
  ChallengeState,
  "official" | "toTheDeath" | "stage" | "paused" | "battleId"
> {
  viewer: Viewer;
  live: boolean;
  parties: (Omit<Party, "account" | "holder"> & {
    /** The most that it could bid. */
    ceiling: number;
    guts: number;
    /** The pending decision that is its to make. */
    decision: string | null;
    /** For the viewer's own parties, until they have answered. */
    roster: { id: string; name: string; tp: number; tamer: boolean; busy: boolean }[];
  })[];
}

const seat = z.string();
const lineUp = { seat, combatants: ids, live: z.boolean() };

export const challengeCommands = z.discriminatedUnion("type", [
  z.object({ type: z.literal("answer"), ...lineUp, bid: z.int().default(0) }),
  z.object({ type: z.literal("accept"), ...lineUp, bid: z.int().default(0) }),
  z.object({ type: z.literal("answerAndEnd"), ...lineUp }),
  z.object({ type: z.literal("raise"), seat, bid: z.int() }),
  z.object({ type: z.literal("endBidding"), seat }),
  z.object({ type: z.literal("fight"), seat }),
  z.object({ type: z.literal("refuse"), seat }),
  z.object({ type: z.literal("stepOut"), seat }),
  z.object({ type: z.literal("withdraw") }),
  z.object({ type: z.literal("approve") }),
  z.object({ type: z.literal("callOff"), reason: z.string() }),
  z.object({ type: z.literal("pause"), paused: z.boolean() }),
]);
export type ChallengeCommand = z.infer<typeof challengeCommands>;

export type ChallengeStep = Step<Note>;
