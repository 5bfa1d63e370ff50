import * as z from "zod";
import type { BattleView, Combatant, StateOf, StepOf } from "../../core/battle/types";
import type { GameEvent } from "../../core/procedure";
import type { Told } from "../rolls";

export interface Contestant extends Combatant {
  aspects: string[];
  endurance: number;
  hits: number;
  /** The sheet of its keeper, if it has one. */
  keeper?: string;
}

export interface Declaration {
  action: string;
  intent: string;
  harm: boolean;
  /** Nothing was typed, so the GM says whether it meant harm on judging it. */
  aloud?: true;
}

/** One declaration judged alone, or two against each other. */
export interface Judgement extends Told {
  id: string;
  round: number;
  /** The contestants in it. */
  who: string[];
  blow: { on: string; name: string; hits: number } | null;
  story: { by: string; text: string }[];
}

export const layout = z.object({ hits: z.boolean() });
export type Layout = z.infer<typeof layout>;

export interface Ring extends Layout {
  /** Null while the declarations are sealed. */
  declared: Record<string, Declaration> | null;
  /** This round's and the last one's. */
  judgements: Judgement[];
}

export interface Figure extends Pick<
  Contestant,
  "id" | "name" | "side" | "seat" | "aspects" | "endurance" | "hits" | "keeper"
> {
  out: boolean;
  /** The hits that land when the round ends. */
  incoming: number;
  hasDeclared: boolean;
  /** Once it is revealed, or the viewer's own. */
  declaration: Declaration | null;
  judged: boolean;
}

export interface RingView extends Layout {
  judging: boolean;
  figures: Figure[];
  judgements: Judgement[];
}

export const commands = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("declare"),
    who: z.string(),
    action: z.string().trim(),
    intent: z.string().trim(),
    harm: z.boolean().default(false),
  }),
  z.object({
    type: z.literal("check"),
    who: z.string(),
    difficulty: z.string(),
    degrees: z.boolean().default(false),
    victim: z.string().optional(),
  }),
  z.object({ type: z.literal("aloud"), round: z.int() }),
  z.object({
    type: z.literal("oppose"),
    who: z.string(),
    other: z.string(),
    middle: z.string(),
    harm: z.boolean().default(false),
  }),
  z.object({ type: z.literal("endRound") }),
  z.object({ type: z.literal("call"), winner: z.string() }),
  z.object({ type: z.literal("narrate"), judgement: z.string(), text: z.string().trim() }),
  z.object({ type: z.literal("setHits"), who: z.string(), hits: z.int(), reason: z.string() }),
]);
export type Command = z.infer<typeof commands>;

export type ContestEvent = GameEvent &
  (
    | { type: "sealed"; name: string }
    | { type: "saidAloud"; names: string[] }
    | ({ type: "declared"; name: string } & Declaration)
    | ({
        type: "judged";
        blow: Judgement["blow"];
        /** Of those who were judged. Older logs lack it. */
        names?: string[];
      } & Told)
    | { type: "hit"; id: string; name: string; hits: number; taken: number; endurance: number }
    | { type: "told"; by: string; text: string }
  );

export interface Contest {
  layout: Layout;
  placement: Record<string, never>;
  fighter: Contestant;
  board: Ring;
  view: RingView;
  command: Command;
  event: ContestEvent;
}

export type State = StateOf<Contest>;
export type Turn = StepOf<Contest>;
export type View = BattleView<RingView>;
