import type { Values } from "@/lib/rules/core/answers";

export interface Subject {
  to: "procedure" | "sheet";
  id: string;
}

/** A choice that is being made, with its decision and epoch as they were when it was shown. */
export interface Draft {
  offer: string;
  decision: string | null;
  epoch: number;
  values: Values;
}

/** Where someone is in their own choices. */
export interface Position {
  subject: Subject;
  /** The decision whose offers are listed, where there are several. Null lists the decisions. */
  part?: string | null;
  page?: number;
  draft?: Draft;
  /** The field that is open. */
  field?: string;
  /** How they came here: by giving an answer, which may have been the last, or by confirming. */
  by?: "answer" | "confirm";
}

export interface Voice {
  sceneId: string;
  /** A character's id, or one of the voices that are no character's. */
  as: string;
}

export type TurnControl =
  | { kind: "go"; at: Position }
  | { kind: "one"; at: Position; places: Position[] }
  | { kind: "many"; at: Position; name: string; listed: string[]; chosen: string[] }
  | { kind: "typed"; at: Position; fields: { name: string; numeric: boolean }[] };

export type SceneControl =
  | { kind: "write"; sceneId: string }
  | { kind: "pass"; sceneId: string; userId: string | null }
  | { kind: "post"; voice: Voice };

/** What a button, a select or a form does. It is stored, so it is plain JSON. */
export type Control = TurnControl | SceneControl;
