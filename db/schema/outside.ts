import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { inCampaign, users } from "./people";

// What reaches outside the site, or lets something outside in. None of it is in an export.

export const webhooks = sqliteTable("webhooks", {
  campaignId: inCampaign().primaryKey(),
  url: text().notNull(),
  /** Discord has said that it can take no messages, so none is sent. */
  gone: integer({ mode: "boolean" }).notNull().default(false),
  /** Why the last message to it failed. */
  problem: text(),
  /** Discord has yet to answer its first message. */
  untried: integer({ mode: "boolean" }).notNull().default(false),
});

/** How a user wants to be reached. Without a row every way is on, at all hours. */
export const noticeSettings = sqliteTable("notice_settings", {
  userId: text()
    .primaryKey()
    .references(() => users.id),
  dm: integer({ mode: "boolean" }).notNull(),
  push: integer({ mode: "boolean" }).notNull(),
  mention: integer({ mode: "boolean" }).notNull(),
  quiet: integer({ mode: "boolean" }).notNull(),
  /** "22:00", on the clock of `timeZone`. */
  quietFrom: text().notNull(),
  quietUntil: text().notNull(),
  timeZone: text().notNull(),
});

/** Each date as the calendar feed last gave it. A calendar takes a change only with a higher `sequence`. */
export const calendarDates = sqliteTable(
  "calendar_dates",
  {
    campaignId: inCampaign(),
    key: text().notNull(),
    at: integer().notNull(),
    title: text().notNull(),
    sequence: integer().notNull(),
    changedAt: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.key] })],
);

export const pushSubscriptions = sqliteTable(
  "push_subscriptions",
  {
    endpoint: text().primaryKey(),
    userId: text()
      .notNull()
      .references(() => users.id),
    keys: text({ mode: "json" }).$type<{ p256dh: string; auth: string }>().notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [index("push_subscriptions_user").on(table.userId)],
);

/** Messages waiting to go out. One that is sent is deleted; one that is given up stays, for the GM to see. */
export const deliveries = sqliteTable(
  "deliveries",
  {
    id: integer().primaryKey(),
    campaignId: inCampaign(),
    /** "channel" is the one that the bot has tied to the campaign. */
    via: text({ enum: ["webhook", "channel", "push", "dm"] })
      .notNull()
      .default("webhook"),
    /** The push subscription. */
    endpoint: text(),
    /** The one person that it is meant for. It waits out their quiet hours. */
    userId: text(),
    text: text().notNull(),
    path: text(),
    /** The Discord ids that it may ping. */
    mentions: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    /** The decision that it is about. It is dropped if that has been answered in the meantime. */
    procedureId: text(),
    decision: text(),
    attempts: integer().notNull().default(0),
    /** The service has put it off, and all else for the same place waits too. */
    held: integer({ mode: "boolean" }).notNull().default(false),
    /** It was in a batch that was refused, and is tried by itself. */
    alone: integer({ mode: "boolean" }).notNull().default(false),
    /** Null once given up. */
    dueAt: integer(),
    failure: text(),
    createdAt: integer().notNull(),
  },
  (table) => [index("deliveries_due").on(table.dueAt)],
);

export const apiTokens = sqliteTable("api_tokens", {
  id: text().primaryKey(),
  userId: text()
    .notNull()
    .references(() => users.id),
  name: text().notNull(),
  tokenHash: text().notNull().unique(),
  createdAt: integer().notNull(),
});

/** A battle or a sheet that anyone with the token may look at, as a spectator would. */
export const publications = sqliteTable("publications", {
  token: text().primaryKey(),
  campaignId: inCampaign(),
  kind: text({ enum: ["battle", "sheet"] }).notNull(),
  subjectId: text().notNull().unique(),
  createdAt: integer().notNull(),
});
