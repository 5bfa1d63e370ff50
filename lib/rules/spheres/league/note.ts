import type { GameEvent } from "../../core/procedure";

/** An event of a procedure whose log is plain sentences. */
export interface Note extends GameEvent {
  type: "note";
  text: string;
}

export function note(text: string, ...rules: string[]): Note {
  return { type: "note", rules, text };
}
