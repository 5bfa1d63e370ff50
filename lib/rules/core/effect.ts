import type { Payment } from "./ledger";
import type { Sheet } from "./sheet";
import type { Spotlight } from "./spotlight";

/** A change outside a procedure's own state. The server commits all of a step's effects, or none. */
export type Effect =
  | ({ type: "pay" } & Payment)
  /** `pictureOf` is a sheet whose uploaded picture it gets too. */
  | { type: "addSheet"; sheet: Sheet; note: string; pictureOf?: string }
  /** `note` says what happened, in the sheet's revisions. */
  | { type: "changeSheet"; id: string; change: Partial<Omit<Sheet, "id">>; note: string }
  /** Made by a record's `put` or `remove`. Null deletes it. */
  | { type: "record"; kind: string; id: string; data: unknown }
  /** Starts a procedure. `parentId` shows its result in that procedure's log as well. */
  | { type: "start"; id: string; kind: string; setup: unknown; parentId?: string; sceneId?: string }
  /** Takes a combatant out of a running battle, as its GM could. No undo there brings it back. */
  | { type: "leave"; battleId: string; combatantId: string }
  /** Tells a scene that something has been met. Its GMs also get `note`, and can fight `foes` from there. */
  | { type: "encounter"; sceneId: string; text: string; note: string; foes: string[] }
  /**
   * Adds a line to the campaign's recent activity, and to a scene: the one named, or else the one that it was done in.
   * A `sceneId` of null keeps it out of that.
   */
  | { type: "announce"; text: string; gmOnly?: boolean; link?: Link; sceneId?: string | null }
  /** Tells these members, in their inbox. Whoever made the change is left out, unless `evenDoer`. */
  | { type: "notify"; people: string[]; text: string; link?: Link; evenDoer?: boolean }
  /** Fills the table's screens for a moment. */
  | { type: "spotlight"; spotlight: Spotlight }
  /** Publishes Markdown under a member's name, in the scene of that title, which is made if need be. */
  | { type: "post"; scene: string; authorId: string; body: string };

export type Link = { sheet: string } | { procedure: string } | { page: string };

export function pay(payment: Payment): Effect {
  return { type: "pay", ...payment };
}

export function changeData<Data extends Sheet["data"]>(sheet: Sheet<Data>, data: Data, note: string): Effect {
  return { type: "changeSheet", id: sheet.id, change: { data }, note };
}
