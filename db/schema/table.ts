import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Spotlight } from "@/lib/rules/core/spotlight";
import { inCampaign } from "./people";

// Play at one table. None of it is in an export.

/** A code lets one phone into a guest's seat. Its row stays, so that a second try can be told why it fails. */
export const seatCodes = sqliteTable(
  "seat_codes",
  {
    codeHash: text().primaryKey(),
    campaignId: inCampaign(),
    userId: text().notNull(),
    /** It is "joined" for as long as its phone has the seat. */
    state: text({ enum: ["fresh", "joined", "ended"] }).notNull(),
    expiresAt: integer().notNull(),
  },
  (table) => [index("seat_codes_user").on(table.userId, table.state)],
);

export type Showing = { kind: "battle" | "page"; id: string } | { kind: "spotlight" };

/** A screen that anyone with the code may look at, as a spectator would. */
export const tableViews = sqliteTable("table_views", {
  campaignId: inCampaign().primaryKey(),
  code: text().notNull().unique(),
  following: integer({ mode: "boolean" }).notNull().default(true),
  /** The screen shows the first of these that a spectator may see. */
  showing: text({ mode: "json" }).$type<Showing[]>().notNull().default([]),
});

/** The campaign's latest big moment. */
export const spotlights = sqliteTable("spotlights", {
  campaignId: inCampaign().primaryKey(),
  /** Counts them, so that a screen can tell a new one. */
  serial: integer().notNull(),
  spotlight: text({ mode: "json" }).$type<Spotlight>().notNull(),
});
