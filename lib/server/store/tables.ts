import { eq, inArray, type SQL } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import * as schema from "@/db/schema";
import { db } from "../core/hall";

const { campaigns, members, posts, procedures, scenes, sheets } = schema;

export interface CampaignTable {
  table: SQLiteTable;
  /** Its rows that belong to a campaign. */
  of(campaignId: string): SQL;
  /** Columns that are left out of the file, and made afresh on import. */
  omit?: string[];
}

type Owned = typeof sheets | typeof procedures | typeof scenes | typeof posts;
const within = (column: SQLiteColumn, table: Owned) => (campaignId: string) =>
  inArray(column, db().select({ id: table.id }).from(table).where(eq(table.campaignId, campaignId)));

function direct(table: SQLiteTable & { campaignId: SQLiteColumn }, omit?: string[]): CampaignTable {
  return { table, of: (campaignId) => eq(table.campaignId, campaignId), omit };
}

/** What an export holds, each table after those that it refers to. */
export const EXPORTED = {
  campaigns: { table: campaigns, of: (campaignId) => eq(campaigns.id, campaignId) },
  members: direct(members, ["feedToken", "barred"]),
  sheets: direct(sheets),
  sheetRevisions: { table: schema.sheetRevisions, of: within(schema.sheetRevisions.sheetId, sheets) },
  portraits: direct(schema.portraits),
  records: direct(schema.records),
  procedures: direct(procedures),
  steps: { table: schema.steps, of: within(schema.steps.procedureId, procedures) },
  ledger: direct(schema.ledger),
  balances: direct(schema.balances),
  activity: direct(schema.activity),
  scenes: direct(scenes),
  posts: direct(posts, ["seq"]),
  postEdits: { table: schema.postEdits, of: within(schema.postEdits.postId, posts) },
  sceneReads: { table: schema.sceneReads, of: within(schema.sceneReads.sceneId, scenes) },
  rolls: direct(schema.rolls),
} satisfies Record<string, CampaignTable>;

export type TableName = keyof typeof EXPORTED;
export const TABLES = Object.entries(EXPORTED) as [TableName, CampaignTable][];

/** Every other table, and why an export can do without it. A test holds both lists against the schema. */
export const LEFT_OUT: Record<string, string> = {
  settings: "The site's own.",
  users: "Members go by name alone, and claim their places by invite.",
  endedSignIns: "The site's own.",
  resetLinks: "Tokens.",
  invites: "Tokens.",
  apiTokens: "Tokens.",
  publications: "Tokens.",
  webhooks: "A secret address.",
  pushSubscriptions: "Secret addresses.",
  deliveries: "On their way out of this site.",
  queuedCommands: "Secret, so they are chosen again.",
  requests: "Only good for a retry on this site.",
  notices: "Each member's own mail.",
  seatHolders: "Follows from the procedures.",
  waits: "Follows from the procedures. Clocks start afresh.",
  holds: "Follows from the procedures, and would give sealed stakes away.",
  engagements: "Follows from the procedures.",
};
