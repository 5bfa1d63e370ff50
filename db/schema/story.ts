import type { NotNull } from "drizzle-orm";
import {
  blob,
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  type SQLiteTextBuilderInitial,
} from "drizzle-orm/sqlite-core";
import { REACTIONS, type Narration, type PostDraft } from "@/lib/rules/core/story";
import { posts, scenes } from "./journal";
import { inCampaign } from "./people";
import { procedures } from "./procedures";

const inScene = (): NotNull<SQLiteTextBuilderInitial<"", [string, ...string[]], undefined>> =>
  text()
    .notNull()
    .references(() => scenes.id, { onDelete: "cascade" });

/** Posts that a reader has seen beyond their mark in `scene_reads`, as by following a link. */
export const postReads = sqliteTable(
  "post_reads",
  { sceneId: inScene(), userId: text().notNull(), postId: text().notNull() },
  (table) => [primaryKey({ columns: [table.sceneId, table.userId, table.postId] })],
);

export const sceneFollows = sqliteTable(
  "scene_follows",
  {
    sceneId: inScene(),
    userId: text().notNull(),
    level: text({ enum: ["follow", "mute"] }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.sceneId, table.userId] })],
);

/** Whose post a scene waits for. Its clock is kept as that of a procedure's wait is. */
export const sceneWaits = sqliteTable(
  "scene_waits",
  {
    sceneId: inScene(),
    campaignId: inCampaign(),
    /** Null for the GMs, once everyone else has answered. */
    userId: text(),
    since: integer().notNull(),
    seconds: integer().notNull(),
    dueAt: integer(),
    warnAt: integer(),
    nudgedAt: integer(),
  },
  (table) => [
    index("scene_waits_campaign").on(table.campaignId),
    index("scene_waits_scene").on(table.sceneId),
  ],
);

export const reactions = sqliteTable(
  "reactions",
  {
    postId: text()
      .notNull()
      .references(() => posts.id, { onDelete: "cascade" }),
    userId: text().notNull(),
    reaction: text({ enum: REACTIONS }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.postId, table.userId, table.reaction] })],
);

/** A picture in a post, as WebP. It is its uploader's alone until a post of theirs names its key. */
export const postPictures = sqliteTable(
  "post_pictures",
  {
    sceneId: inScene(),
    key: text().notNull(),
    byId: text().notNull(),
    postId: text(),
    width: integer().notNull(),
    height: integer().notNull(),
    at: integer().notNull(),
    image: blob({ mode: "buffer" }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.sceneId, table.key] }),
    index("post_pictures_post").on(table.postId),
  ],
);

export const postDrafts = sqliteTable(
  "post_drafts",
  {
    sceneId: inScene(),
    userId: text().notNull(),
    draft: text({ mode: "json" }).$type<PostDraft>().notNull(),
    revision: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.sceneId, table.userId] })],
);

/** table.sealed: the narration of a sealed choice, which is as secret as that is until it is played. */
export const sealedNarration = sqliteTable(
  "sealed_narration",
  {
    procedureId: text()
      .notNull()
      .references(() => procedures.id, { onDelete: "cascade" }),
    /** Of the choice, in the state's `sealed`. */
    key: text().notNull(),
    userId: text().notNull(),
    sheetId: text(),
    narration: text({ mode: "json" }).$type<Narration>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.procedureId, table.key] })],
);
