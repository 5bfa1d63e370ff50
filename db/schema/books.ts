import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Roll } from "@/lib/rules/core/dice";
import { inCampaign } from "./people";

/**
 * Append-only: a mistake is mended by a reversing entry. A trigger refuses a change of currency, amount, reason or time.
 * It lets `from` and `to` be, since claiming an imported place renames that member's account.
 */
export const ledger = sqliteTable(
  "ledger",
  {
    id: text().primaryKey(),
    campaignId: inCampaign(),
    currency: text().notNull(),
    from: text().notNull(),
    to: text().notNull(),
    amount: integer().notNull(),
    reason: text().notNull(),
    rule: text(),
    secret: integer({ mode: "boolean" }).notNull(),
    reverses: text().unique(),
    byId: text(),
    at: integer().notNull(),
  },
  (table) => [
    index("ledger_campaign").on(table.campaignId),
    index("ledger_from").on(table.campaignId, table.currency, table.from),
    index("ledger_to").on(table.campaignId, table.currency, table.to),
  ],
);

/** The sum of each account's entries, written in the same transaction as they are. */
export const balances = sqliteTable(
  "balances",
  {
    campaignId: inCampaign(),
    currency: text().notNull(),
    account: text().notNull(),
    amount: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.currency, table.account] })],
);

/** table.dice: every roll of the campaign, and where it was made. */
export const rolls = sqliteTable(
  "rolls",
  {
    id: text().primaryKey(),
    campaignId: inCampaign(),
    roll: text({ mode: "json" }).$type<Roll>().notNull(),
    procedureId: text(),
    step: integer(),
    postId: text(),
    byId: text(),
    at: integer().notNull(),
  },
  (table) => [index("rolls_campaign").on(table.campaignId), index("rolls_post").on(table.postId)],
);

export const activity = sqliteTable(
  "activity",
  {
    id: text().primaryKey(),
    campaignId: inCampaign(),
    text: text().notNull(),
    gmOnly: integer({ mode: "boolean" }).notNull(),
    /** Under the campaign's address, such as "ledger". */
    path: text(),
    at: integer().notNull(),
  },
  (table) => [index("activity_campaign").on(table.campaignId)],
);

export const notices = sqliteTable(
  "notices",
  {
    id: text().primaryKey(),
    campaignId: inCampaign(),
    userId: text().notNull(),
    text: text().notNull(),
    path: text(),
    at: integer().notNull(),
    readAt: integer(),
  },
  (table) => [index("notices_user").on(table.userId, table.readAt)],
);
