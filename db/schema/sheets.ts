import { blob, index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { SheetStatus } from "@/lib/rules/core/sheet";
import { inCampaign } from "./people";

export const sheets = sqliteTable(
  "sheets",
  {
    id: text().primaryKey(),
    campaignId: inCampaign(),
    kind: text().notNull(),
    name: text().notNull(),
    ownerId: text(),
    parentId: text(),
    status: text().$type<SheetStatus>().notNull(),
    hidden: integer({ mode: "boolean" }).notNull(),
    veteran: integer({ mode: "boolean" }).notNull(),
    data: text({ mode: "json" }).notNull(),
    /** The format of `data`. */
    version: integer().notNull(),
    /** Counts every change, so that an edit of an older one is noticed. */
    revision: integer().notNull(),
    /** The GM's comment on a returned sheet. */
    comment: text().notNull().default(""),
    /** The GM's notes while a player has the sheet, and the player's while the GM has it. */
    notesAside: text().notNull().default(""),
    /** The first revision that its player may read. Null in a row of 0.1.0. */
    historyFrom: integer(),
    portraitVersion: integer().notNull().default(0),
    createdAt: integer().notNull(),
    updatedAt: integer().notNull(),
    deletedAt: integer(),
    /** In the bin: it was in play, and was retired only to be deleted. */
    deletedInPlay: integer({ mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    index("sheets_kind").on(table.campaignId, table.kind),
    index("sheets_parent").on(table.parentId),
    index("sheets_status").on(table.campaignId, table.status),
  ],
);

export const sheetRevisions = sqliteTable(
  "sheet_revisions",
  {
    sheetId: text()
      .notNull()
      .references(() => sheets.id, { onDelete: "cascade" }),
    revision: integer().notNull(),
    kind: text().notNull(),
    data: text({ mode: "json" }).notNull(),
    version: integer().notNull(),
    note: text().notNull(),
    byId: text(),
    at: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.sheetId, table.revision] })],
);

/** Uploaded pictures, as WebP. They are in the database so that one file is the whole backup. */
export const portraits = sqliteTable("portraits", {
  /** A sheet's id, or that of one of the game's records. */
  id: text().primaryKey(),
  campaignId: inCampaign(),
  at: integer().notNull(),
  image: blob({ mode: "buffer" }).notNull(),
});

/** A game's own documents, such as a catalogue or an area. */
export const records = sqliteTable(
  "records",
  {
    campaignId: inCampaign(),
    kind: text().notNull(),
    id: text().notNull(),
    data: text({ mode: "json" }).notNull(),
    /** The format of `data`. */
    version: integer().notNull().default(1),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.kind, table.id] })],
);
