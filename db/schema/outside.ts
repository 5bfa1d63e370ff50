import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { inCampaign, users } from "./people";

// What reaches outside the site, or lets something outside in. None of it is in an export.

export const webhooks = sqliteTable("webhooks", {
  campaignId: inCampaign().primaryKey(),
  url: text().notNull(),
  /** Discord has said that it no longer exists. */
  gone: integer({ mode: "boolean" }).notNull().default(false),
});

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
    /** A push subscription and its user, or null for the campaign's Discord webhook. */
    endpoint: text(),
    userId: text(),
    text: text().notNull(),
    path: text(),
    /** The Discord ids that it may ping. */
    mentions: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    /** The decision that it is about. It is dropped if that has been answered in the meantime. */
    procedureId: text(),
    decision: text(),
    attempts: integer().notNull().default(0),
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
