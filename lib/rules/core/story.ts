/** A name that a post calls on with an @, as it was typed, and the members that it stands for. */
export interface Mention {
  name: string;
  people: string[];
}

/** What the game has set into a scene, besides words. */
export type PostCard =
  /** Only the GMs are sent it. `note` is what they know that the post doesn't say. */
  | { type: "encounter"; foes: string[]; note: string }
  /** It was written with the action of this step. */
  | { type: "narration"; procedureId: string; step: number }
  /** The page or NPC that was revealed, or one of whose secrets was. */
  | { type: "reveal"; subject: string; passage?: string }
  | ({ type: "recap"; procedureId: string } & Recap);

/** A battle in a few lines, as an onlooker saw it. */
export interface Recap {
  title: string;
  result: string;
  blows: string[];
  rewards: string[];
}

/** A line of story that goes with an action. `by` is the character who tells it, or null for the Narrator. */
export interface Narration {
  by: string | null;
  text: string;
}

export const NARRATION_LENGTH = 500;

export const REACTIONS = ["like", "love", "laugh", "wow", "sad", "fire"] as const;
export type Reaction = (typeof REACTIONS)[number];

export const AUDIENCES = ["all", "whisper", "gm"] as const;
export type Audience = (typeof AUDIENCES)[number];

/** The voice of a draft that is neither a character's nor out of character. */
export const NARRATOR = "narrator";

/** A post that is being written. */
export interface PostDraft {
  body: string;
  /** A character's id, `NARRATOR`, or "" for out of character. */
  sheetId: string;
  audience: Audience;
  whisperTo: string[];
  replyTo: string | null;
}
