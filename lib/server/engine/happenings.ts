import type { Link } from "@/lib/rules/core/effect";
import type { Currency, LedgerEntry, Payment } from "@/lib/rules/core/ledger";
import type { Person, Role } from "@/lib/rules/core/people";
import type { GameEvent } from "@/lib/rules/core/procedure";
import type { PostRow, SceneRow } from "../store/posts";
import type { ProcedureRow } from "../store/procedures";
import type { SceneWait } from "../store/scene-waits";
import type { Scope } from "../store/scope";
import type { SheetRow } from "../store/sheets";
import type { Wait } from "../store/waits";

/** What can happen in a campaign, each with what the relay needs to tell of it. */
interface InCampaign {
  procedureStarted: { row: ProcedureRow };
  stepCommitted: { row: ProcedureRow; step: number; events: GameEvent[] };
  /** table.sealed: only the seat that chose may learn that anything changed. */
  choiceSealed: { row: ProcedureRow; seat: string | null };
  /** A note or a chat message. */
  logWritten: { row: ProcedureRow; step: number };
  /** `payments` are those of its last step. */
  procedureEnded: { row: ProcedureRow; payments: Payment[] };
  /** It ended because a sheet that it was about left play. */
  procedureLapsed: { row: ProcedureRow };
  stepsUndone: { row: ProcedureRow; from: number; text: string };
  /** `readied`: nobody else knew of it. */
  sealedChoiceDropped: { row: ProcedureRow; seat: string; readied: boolean };
  takeBackChanged: { row: ProcedureRow };
  takeBackAnswered: { row: ProcedureRow; askerId: string; granted: boolean };
  /** `begun` are those of the `changed` waits that somebody has yet to be called to. */
  waitsChanged: { row: ProcedureRow; changed: Wait[]; begun: Wait[] };
  /** Who plays or referees it may have changed. `before` is the campaign with its members as they were. */
  partsChanged: { row: ProcedureRow; before: Scope };
  clocksReset: { row: ProcedureRow };
  deadlineNear: { row: ProcedureRow; wait: Wait };
  deadlineMissed: { row: ProcedureRow; wait: Wait };
  /** `why` is a whole sentence. */
  computerStopped: { row: ProcedureRow; why: string };
  /** An action or standing orders were left, or taken back. */
  actionQueued: { row: ProcedureRow; userId: string };
  /** `why` is whole sentences. */
  ordersStopped: { row: ProcedureRow; userId: string; why: string };
  queuedActionDropped: { row: ProcedureRow; userId: string; label: string; why: string };

  balanceChanged: { payment: Payment };
  balanceAdjusted: {
    account: { id: string; name: string };
    currency: Currency;
    amount: number;
    reason: string;
  };
  /** A purchase is reversed by its game, which tells of that itself. */
  entryReversed: { entry: LedgerEntry; reason: string };
  holdsChanged: { row: ProcedureRow };
  recordWritten: { kind: string };
  /** The game's own words, for the table or for some members. */
  announced: { text: string; gmOnly?: boolean; link?: Link };
  notified: { people: string[]; text: string; link?: Link; evenDoer?: boolean };

  /** A draft that saves itself isn't `revised`. */
  sheetWritten: { before: SheetRow | null; row: SheetRow; revised: boolean };
  sheetApproved: { row: SheetRow; overrideReason: string | null };
  sheetOverridden: { row: SheetRow; reason: string };
  sheetRevived: { row: SheetRow; reason: string };
  sheetRetired: { row: SheetRow; retired: boolean };
  sheetReassigned: { row: SheetRow; owner: Person | null };
  /** No row for the picture of one of the game's records. */
  pictureChanged: { row: SheetRow | undefined };
  /** A sheet or a scene went into the bin, or came out. */
  binChanged: { gmOnly: boolean };

  /** `people` are those who can tell that anything has changed. */
  worldChanged: { people: string[] };
  /** `people` are those to whom it is news, and `toAll` says that it is now everyone's to know. */
  revealed: { text: string; path: string; people: string[]; toAll: boolean };

  sceneBegun: { scene: SceneRow };
  sceneChanged: { gmOnly: boolean };
  /** The scene now waits for those whom it has `asked`. */
  postWritten: { scene: SceneRow; post: PostRow; asked: string[] };
  /** Its text or its readers have changed, or it was withdrawn or put back. */
  postEdited: { scene: SceneRow; post: PostRow; before: PostRow };
  postReacted: { scene: SceneRow; post: PostRow };
  sceneWaitsChanged: { scene: SceneRow };
  /** Those whom a scene waits for are to be told so. Once the last has `answered`, it waits for the GMs. */
  sceneCalled: {
    scene: SceneRow;
    waits: SceneWait[];
    why: "asked" | "answered" | "nudged" | "near" | "missed";
  };

  memberJoined: { member: Person };
  memberLeft: { member: Person };
  roleChanged: { member: Person; role: Role };
  seatHandedOver: { member: Person; away: boolean; standIn: Person | null };

  spotlit: object;
  settingsChanged: object;
  houseRuleChanged: { label: string; value: string };
  webhookConnected: object;
  channelTied: object;
  sceneMirrored: { sceneId: string };
  linkChanged: { published: boolean; name: string; path: string; gmOnly: boolean };
  campaignImported: object;
  campaignBinned: object;
  campaignRestored: object;
}

interface ToAccount {
  noticesRead: { userId: string };
  /** A password was changed or a token revoked: open streams have to prove themselves again. */
  signInsEnded: { userId: string };
}

export type CampaignHappening = {
  [Type in keyof InCampaign]: { type: Type; scope: Scope } & InCampaign[Type];
}[keyof InCampaign];

export type Happening =
  CampaignHappening | { [Type in keyof ToAccount]: { type: Type } & ToAccount[Type] }[keyof ToAccount];

// A change is synchronous from start to end, so only one is ever adding to this.
let untold: Happening[] = [];

/** Says what a change has done. Who hears of it, and how, is the relay's business. */
export function happen(happening: Happening): void {
  untold.push(happening);
}

export function takeHappenings(): Happening[] {
  const taken = untold;
  untold = [];
  return taken;
}
