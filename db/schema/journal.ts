import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Mention, PostCard } from "@/lib/rules/core/story";
import { inCampaign } from "./people";

/** A scene is a thread of posts. A notes page is one post that is kept up to date. */
export const scenes = sqliteTable(
  "scenes",
  {
    id: text().primaryKey(),
    campaignId: inCampaign(),
    kind: text({ enum: ["scene", "notes"] }).notNull(),
    title: text().notNull(),
    gmOnly: integer({ mode: "boolean" }).notNull(),
    byId: text().notNull(),
    createdAt: integer().notNull(),
    /** Of the last post that everyone in the scene may read. */
    activeAt: integer().notNull(),
    deletedAt: integer(),
    closedAt: integer(),
    /** The members whose characters are in it. With none, it is all the players. */
    cast: text({ mode: "json" }).$type<string[]>().notNull().default([]),
  },
  (table) => [index("scenes_campaign").on(table.campaignId, table.kind, table.activeAt)],
);

export const posts = sqliteTable(
  "posts",
  {
    /** Orders the posts, and is their row in the `post_search` full-text index. Never sent to a browser. */
    seq: integer().primaryKey({ autoIncrement: true }),
    id: text().notNull(),
    campaignId: inCampaign(),
    sceneId: text()
      .notNull()
      .references(() => scenes.id, { onDelete: "cascade" }),
    /** Null for what the game itself announces. */
    authorId: text(),
    /** The character who speaks, and its name at the time. Null out of character. */
    sheetId: text(),
    speaker: text(),
    /** The author and the GMs read every post. A whisper adds `whisperTo`. */
    audience: text({ enum: ["all", "whisper", "gm"] }).notNull(),
    whisperTo: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    body: text().notNull(),
    /** A procedure shown in the scene at this point. */
    procedureId: text(),
    revision: integer().notNull().default(1),
    at: integer().notNull(),
    editedAt: integer(),
    /** In the Narrator's voice, where no character speaks. */
    narrator: integer({ mode: "boolean" }).notNull().default(false),
    replyTo: text(),
    mentions: text({ mode: "json" }).$type<Mention[]>().notNull().default([]),
    card: text({ mode: "json" }).$type<PostCard>(),
    /** Its text is then the last of its edits, and `body` is empty. */
    withdrawnAt: integer(),
  },
  (table) => [uniqueIndex("posts_id").on(table.id), index("posts_scene").on(table.sceneId)],
);

/** What a post said before each edit. */
export const postEdits = sqliteTable(
  "post_edits",
  {
    postId: text()
      .notNull()
      .references(() => posts.id, { onDelete: "cascade" }),
    revision: integer().notNull(),
    body: text().notNull(),
    /** Who replaced it, and when. */
    byId: text().notNull(),
    at: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.postId, table.revision] })],
);

/** A reader has seen this post, and all before it. */
export const sceneReads = sqliteTable(
  "scene_reads",
  {
    sceneId: text()
      .notNull()
      .references(() => scenes.id, { onDelete: "cascade" }),
    userId: text().notNull(),
    postId: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.sceneId, table.userId] })],
);
