import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { inCampaign, users } from "./people";

// What the Discord bot keeps. None of it is in an export.

/** A Discord account that its owner has proved to be this user's. */
export const discordLinks = sqliteTable("discord_links", {
  userId: text()
    .primaryKey()
    .references(() => users.id),
  discordId: text().notNull().unique(),
  name: text().notNull(),
  dmChannelId: text(),
  /** Discord has said that they take no direct messages from the bot. */
  dmClosed: integer({ mode: "boolean" }).notNull().default(false),
});

export const discordCodes = sqliteTable("discord_codes", {
  userId: text()
    .primaryKey()
    .references(() => users.id),
  codeHash: text().notNull().unique(),
  expiresAt: integer().notNull(),
});

/** The channel that a campaign is tied to. */
export const discordChannels = sqliteTable("discord_channels", {
  campaignId: inCampaign().primaryKey(),
  channelId: text().notNull().unique(),
  guildId: text().notNull(),
  name: text().notNull(),
  /** Nothing more is sent until it is tied again. */
  gone: integer({ mode: "boolean" }).notNull().default(false),
  /** Why the last message to it failed. */
  problem: text(),
});

/** A mirrored scene. It outlives the scene, so that what was mirrored can be taken down. */
export const discordThreads = sqliteTable(
  "discord_threads",
  {
    sceneId: text().primaryKey(),
    campaignId: inCampaign(),
    channelId: text().notNull(),
    /** Null until Discord has made the thread, and then with the name that it was last given. */
    threadId: text().unique(),
    threadName: text(),
    /** Once stopped it gets no new posts, but its old ones still follow their edits. */
    active: integer({ mode: "boolean" }).notNull().default(true),
    /** The scene's title while a spectator may read it. */
    shownAs: text(),
  },
  (table) => [index("discord_threads_campaign").on(table.campaignId)],
);

export interface KeptPart {
  /** Null while it isn't known whether Discord made it. Sending the nonce again makes no second one. */
  id: string | null;
  nonce: string;
  /** Of what it says there now. */
  digest: string;
}

/** Messages that are kept up to date: a procedure's card, a mirrored scene's heading, and each of its posts. */
export const discordMessages = sqliteTable(
  "discord_messages",
  {
    subjectId: text().primaryKey(),
    kind: text({ enum: ["procedure", "scene", "post"] }).notNull(),
    campaignId: inCampaign(),
    sceneId: text(),
    parts: text({ mode: "json" }).$type<KeptPart[]>().notNull().default([]),
    /** Counts its subject's changes, so that one made during a request isn't missed. */
    changes: integer().notNull().default(0),
    /** Null while it is up to date. */
    dueAt: integer(),
    attempts: integer().notNull().default(0),
    /** Discord has put it off, and what follows it in the same place waits too. */
    held: integer({ mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    index("discord_messages_due").on(table.dueAt),
    index("discord_messages_scene").on(table.sceneId),
    index("discord_messages_campaign").on(table.campaignId),
  ],
);

/** What the controls of one private message mean. A control's id has room for no more than a pointer to this. */
export const discordScreens = sqliteTable("discord_screens", {
  id: text().primaryKey(),
  userId: text().notNull(),
  controls: text({ mode: "json" }).notNull(),
  /** Something has been done from it. */
  spent: integer({ mode: "boolean" }).notNull().default(false),
  createdAt: integer().notNull(),
});
