import { blob, index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { BattleSetup } from "@/lib/rules/core/battle/types";
import type { Audience, Spot } from "@/lib/rules/world/page";
import type { Quest } from "@/lib/rules/world/quest";
import { scenes } from "./journal";
import { inCampaign } from "./people";
import { sheets } from "./sheets";

const onScene = () =>
  text()
    .notNull()
    .references(() => scenes.id, { onDelete: "cascade" });

/**
 * A page of the world is a scene of the kind "notes", whose one post is its text. This is the rest of it, and one that
 * has no row here has the defaults. A place's encounter table is the record "area" of the same id.
 */
export const pages = sqliteTable("pages", {
  sceneId: onScene().primaryKey(),
  type: text({ enum: ["place", "person", "group", "lore", "handout", "quest", "map"] })
    .notNull()
    .default("lore"),
  /** The page that it is inside, which may be gone. */
  parent: text(),
  /** Who may read it although its scene is `gmOnly`. */
  shownTo: text({ mode: "json" }).$type<string[]>().notNull().default([]),
  /** Only the GMs may edit it. */
  locked: integer({ mode: "boolean" }).notNull().default(false),
  /** The first revision of its text that players may read. */
  historyFrom: integer().notNull().default(1),
  /** Where on its picture the party is. */
  party: text({ mode: "json" }).$type<Spot>(),
  quest: text({ mode: "json" }).$type<Quest>(),
});

/** A map or a handout, as WebP. */
export const pagePictures = sqliteTable("page_pictures", {
  sceneId: onScene().primaryKey(),
  width: integer().notNull(),
  height: integer().notNull(),
  at: integer().notNull(),
  image: blob({ mode: "buffer" }).notNull(),
});

export const pins = sqliteTable(
  "pins",
  {
    id: text().primaryKey(),
    /** The map. */
    sceneId: onScene(),
    /** The page that it stands for, which may be gone. */
    target: text().notNull(),
    x: integer().notNull(),
    y: integer().notNull(),
    found: integer({ mode: "boolean" }).notNull(),
  },
  (table) => [index("pins_map").on(table.sceneId), index("pins_target").on(table.target)],
);

/** A secret beside a page or an NPC. It is kept out of their own text, so nothing that reads that can give it away. */
export const passages = sqliteTable(
  "passages",
  {
    id: text().primaryKey(),
    campaignId: inCampaign(),
    /** A page or a sheet. */
    subject: text().notNull(),
    body: text().notNull(),
    audience: text({ mode: "json" }).$type<Audience>().notNull(),
  },
  (table) => [index("passages_subject").on(table.campaignId, table.subject)],
);

export const privateNotes = sqliteTable(
  "private_notes",
  {
    campaignId: inCampaign(),
    userId: text().notNull(),
    /** A page, a sheet, or the campaign itself. */
    subject: text().notNull(),
    body: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.userId, table.subject] })],
);

/** A battle that is set up and waits on a page or a scene. Only the GMs know of it. */
export const fights = sqliteTable(
  "fights",
  {
    id: text().primaryKey(),
    sceneId: onScene(),
    setup: text({ mode: "json" }).$type<BattleSetup>().notNull(),
  },
  (table) => [index("fights_scene").on(table.sceneId)],
);

export const keepsakes = sqliteTable(
  "keepsakes",
  {
    id: text().primaryKey(),
    sheetId: text()
      .notNull()
      .references(() => sheets.id, { onDelete: "cascade" }),
    name: text().notNull(),
    at: integer().notNull(),
  },
  (table) => [index("keepsakes_sheet").on(table.sheetId)],
);

/** A link that no name holds any more: one that outlived a rename, or from a battle to the page where it was prepared. */
export const keptLinks = sqliteTable(
  "kept_links",
  {
    campaignId: inCampaign(),
    /** A post, a passage or a battle. */
    source: text().notNull(),
    /** The `linkKey` of the name that its text has, or "" for a battle. */
    key: text().notNull(),
    /** A page or a sheet. */
    target: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.source, table.key, table.target] }),
    index("kept_links_target").on(table.campaignId, table.target),
  ],
);
