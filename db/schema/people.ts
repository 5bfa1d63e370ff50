import type { NotNull } from "drizzle-orm";
import {
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  type SQLiteTextBuilderInitial,
} from "drizzle-orm/sqlite-core";
import type { Options } from "@/lib/rules/core/options";
import type { Role } from "@/lib/rules/core/people";

// Every time in the database is milliseconds since 1970.

export const settings = sqliteTable("settings", {
  key: text().primaryKey(),
  value: text({ mode: "json" }).notNull(),
});

export const users = sqliteTable("users", {
  id: text().primaryKey(),
  name: text().notNull(),
  /** The name as it is compared. Null for a guest, and for a stand-in for a member of an imported campaign. */
  nameKey: text().unique(),
  passwordHash: text(),
  admin: integer({ mode: "boolean" }).notNull().default(false),
  /** A sign-in holds only while this is what it was then. */
  signInEpoch: integer().notNull().default(0),
  discordId: text(),
  createdAt: integer().notNull(),
});

/** Sign-ins that were signed out of, each until the last cookie of it has run out. */
export const endedSignIns = sqliteTable("ended_sign_ins", {
  id: text().primaryKey(),
  expiresAt: integer().notNull(),
});

export const resetLinks = sqliteTable("reset_links", {
  tokenHash: text().primaryKey(),
  userId: text()
    .notNull()
    .references(() => users.id),
  expiresAt: integer().notNull(),
});

export const campaigns = sqliteTable("campaigns", {
  id: text().primaryKey(),
  name: text().notNull(),
  game: text().notNull(),
  options: text({ mode: "json" }).$type<Options>().notNull(),
  sample: integer({ mode: "boolean" }).notNull().default(false),
  /** The turn deadline, or 0 for none, and what happens when it passes. */
  turnHours: integer().notNull().default(0),
  whenLate: text({ enum: ["tell", "skip"] })
    .notNull()
    .default("tell"),
  createdAt: integer().notNull(),
  deletedAt: integer(),
});

export const inCampaign = (): NotNull<SQLiteTextBuilderInitial<"", [string, ...string[]], undefined>> =>
  text()
    .notNull()
    .references(() => campaigns.id, { onDelete: "cascade" });

export const members = sqliteTable(
  "members",
  {
    campaignId: inCampaign(),
    userId: text()
      .notNull()
      .references(() => users.id),
    role: text().$type<Role>().notNull(),
    /** The secret part of this member's feed addresses. */
    feedToken: text().notNull().unique(),
    away: integer({ mode: "boolean" }).notNull().default(false),
    /** Who plays this member's seats while they are away. */
    standInId: text(),
    /** The computer player may answer for this member when a turn deadline passes. */
    computerStandsIn: integer({ mode: "boolean" }).notNull().default(false),
    joinedAt: integer().notNull(),
    removedAt: integer(),
    /** A former member whom no invite lets back in. */
    barred: integer({ mode: "boolean" }).notNull().default(false),
    /** Has no account, and plays on the GM's device or on a phone that was let in by a code. */
    guest: integer({ mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.campaignId, table.userId] }),
    index("members_user").on(table.userId),
  ],
);

export const invites = sqliteTable("invites", {
  token: text().primaryKey(),
  campaignId: inCampaign(),
  role: text().$type<Role>().notNull(),
  /** For an imported campaign: the member whose place the invited person takes. */
  claims: text(),
  uses: integer().notNull().default(0),
  createdAt: integer().notNull(),
  revokedAt: integer(),
});

/** A place that has been claimed, while its old posts, rolls and battles are still being made over. */
export const claimedPlaces = sqliteTable("claimed_places", {
  placeId: text().primaryKey(),
  campaignId: inCampaign(),
  userId: text().notNull(),
});

/** What each request key came to, so that a repeat does nothing more. */
export const requests = sqliteTable(
  "requests",
  {
    userId: text().notNull(),
    key: text().notNull(),
    /** A key that comes again with other input is a new request: someone has changed their mind since. */
    inputHash: text().notNull(),
    /** The verb that was asked for. Empty in a row of 0.1.0, which stands for any. */
    verb: text().notNull().default(""),
    result: text({ mode: "json" }).notNull(),
    at: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.key, table.inputHash, table.verb] })],
);
