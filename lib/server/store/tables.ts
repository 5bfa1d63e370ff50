import { eq, inArray, type SQL } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import * as schema from "@/db/schema";
import type { IdPaths } from "@/lib/rules/core/ids";
import { db } from "../core/hall";

const {
  campaigns,
  members,
  postEdits,
  posts,
  procedures,
  sceneReads,
  scenes,
  sheetRevisions,
  sheets,
  steps,
} = schema;

export type Row = Record<string, unknown>;

export interface CampaignTable {
  table: SQLiteTable;
  /** Its rows that belong to a campaign. */
  of(campaignId: string): SQL;
  /** Where a row holds ids. Those in a game's own JSON are declared by the game. */
  ids: readonly string[];
  /** Columns that are left out of the file, and made afresh on import. */
  omit?: string[];
  /** The first version of the export that holds it, if not 1. */
  since?: number;
}

const since = (version: number, table: CampaignTable): CampaignTable => ({ ...table, since: version });

type IdsOf<Table extends SQLiteTable> = IdPaths<Table["$inferSelect"]>;

function direct<Table extends SQLiteTable & { campaignId: SQLiteColumn }>(
  table: Table,
  ids: IdsOf<Table>,
  omit?: string[],
): CampaignTable {
  const of = (campaignId: string): SQL => eq(table.campaignId, campaignId);
  return { table, of, ids: ["campaignId", ...(ids as readonly string[])], omit };
}

/** A table whose rows belong to a campaign through the row of `owner` that `column` names. */
function within<Table extends SQLiteTable>(
  table: Table,
  column: SQLiteColumn,
  owner: typeof sheets | typeof procedures | typeof scenes | typeof posts,
  ids: IdsOf<Table>,
): CampaignTable {
  const of = (campaignId: string): SQL =>
    inArray(column, db().select({ id: owner.id }).from(owner).where(eq(owner.campaignId, campaignId)));
  return { table, of, ids: ids as readonly string[] };
}

/** What an export holds, each table after those that it refers to. */
export const EXPORTED = {
  campaigns: { table: campaigns, of: (campaignId) => eq(campaigns.id, campaignId), ids: ["id"] },
  members: direct(members, ["userId", "standInId"], ["feedToken", "barred"]),
  sheets: direct(sheets, ["id", "ownerId", "parentId"]),
  sheetRevisions: within(sheetRevisions, sheetRevisions.sheetId, sheets, ["sheetId", "byId"]),
  portraits: direct(schema.portraits, ["id"]),
  speciesPictures: since(3, direct(schema.speciesPictures, [])),
  records: direct(schema.records, []),
  procedures: direct(procedures, ["id", "parentId", "sceneId", "sparrerId", "takeBack.by"]),
  steps: within(steps, steps.procedureId, procedures, ["procedureId", "byId"]),
  history: since(2, within(schema.history, schema.history.procedureId, procedures, ["procedureId"])),
  backdrops: since(3, within(schema.backdrops, schema.backdrops.procedureId, procedures, ["procedureId"])),
  ledger: direct(schema.ledger, ["id", "from", "to", "reverses", "byId"]),
  balances: direct(schema.balances, ["account"]),
  activity: direct(schema.activity, ["id"]),
  scenes: direct(scenes, ["id", "byId", "cast"]),
  posts: direct(
    posts,
    [
      "id",
      "sceneId",
      "authorId",
      "sheetId",
      "whisperTo",
      "procedureId",
      "replyTo",
      "mentions.people",
      "card.foes",
      "card.subject",
      "card.passage",
      "card.procedureId",
    ],
    ["seq"],
  ),
  postEdits: within(postEdits, postEdits.postId, posts, ["postId", "byId"]),
  sceneReads: within(sceneReads, sceneReads.sceneId, scenes, ["sceneId", "userId", "postId"]),
  postReads: since(
    4,
    within(schema.postReads, schema.postReads.sceneId, scenes, ["sceneId", "userId", "postId"]),
  ),
  sceneFollows: since(
    4,
    within(schema.sceneFollows, schema.sceneFollows.sceneId, scenes, ["sceneId", "userId"]),
  ),
  sceneWaits: since(4, direct(schema.sceneWaits, ["sceneId", "userId"], ["dueAt", "warnAt"])),
  reactions: since(4, within(schema.reactions, schema.reactions.postId, posts, ["postId", "userId"])),
  // One that is in no post yet is part of a draft.
  postPictures: since(
    4,
    within(schema.postPictures, schema.postPictures.postId, posts, ["sceneId", "byId", "postId"]),
  ),
  rolls: direct(schema.rolls, ["id", "procedureId", "postId", "byId"]),
  pages: since(4, within(schema.pages, schema.pages.sceneId, scenes, ["sceneId", "parent", "shownTo"])),
  pagePictures: since(4, within(schema.pagePictures, schema.pagePictures.sceneId, scenes, ["sceneId"])),
  pins: since(4, within(schema.pins, schema.pins.sceneId, scenes, ["id", "sceneId", "target"])),
  passages: since(4, direct(schema.passages, ["id", "subject", "audience"])),
  privateNotes: since(4, direct(schema.privateNotes, ["userId", "subject"])),
  fights: since(
    4,
    within(schema.fights, schema.fights.sceneId, scenes, ["id", "sceneId", "setup.sides.entries.sheetId"]),
  ),
  keepsakes: since(4, within(schema.keepsakes, schema.keepsakes.sheetId, sheets, ["id", "sheetId"])),
  keptLinks: since(4, direct(schema.keptLinks, ["source", "target"])),
} satisfies Record<string, CampaignTable>;

export type TableName = keyof typeof EXPORTED;
export const TABLES = Object.entries(EXPORTED) as [TableName, CampaignTable][];

/** Every other table, and why an export can do without it. A test holds both lists against the schema. */
export const LEFT_OUT: Record<string, string> = {
  settings: "The site's own.",
  users: "Members go by name alone, and claim their places by invite.",
  endedSignIns: "The site's own.",
  claimedPlaces: "An export waits until there are none.",
  resetLinks: "Tokens.",
  invites: "Tokens.",
  apiTokens: "Tokens.",
  publications: "Tokens.",
  seatCodes: "Tokens.",
  tableViews: "Tokens.",
  guides: "Hints for the one who made it. A sample that is imported is an ordinary campaign.",
  spotlights: "Only good for the screens that are open.",
  webhooks: "A secret address.",
  pushSubscriptions: "Secret addresses.",
  noticeSettings: "Each user's own.",
  calendarDates: "Only good for this site's feed addresses.",
  discordLinks: "Proved to this site alone.",
  discordCodes: "Tokens.",
  discordChannels: "Belongs to this site's bot.",
  discordThreads: "Belongs to this site's bot.",
  discordMessages: "Belongs to this site's bot.",
  discordScreens: "Belongs to this site's bot.",
  deliveries: "On their way out of this site.",
  queuedCommands: "Secret, so they are chosen again.",
  standingOrders: "Secret, so they are left again.",
  sealedNarration: "As secret as the sealed choices that it goes with.",
  postDrafts: "Each member's own, and not yet meant for the GM.",
  requests: "Only good for a retry on this site.",
  notices: "Each member's own mail.",
  seatHolders: "Follows from the procedures.",
  waits: "Follows from the procedures. Clocks start afresh.",
  holds: "Follows from the procedures, and would give sealed stakes away.",
  engagements: "Follows from the procedures.",
};
