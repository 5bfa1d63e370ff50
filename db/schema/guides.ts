import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Cue } from "@/lib/rules/play/adventure";
import { inCampaign } from "./people";

/** The things of a sample adventure that its script and hints are about. Any of them may since be gone. */
export interface Staging {
  /** The member whom the computer plays. */
  understudyId: string;
  heroId: string;
  sceneId: string;
  placeId: string;
  secretId: string;
  pinId: string;
  fightId: string;
  questId: string;
  played: Cue[];
}

/** What leads the one who made a campaign through it: a sample's hints, or else the list of first steps. */
export const guides = sqliteTable(
  "guides",
  {
    campaignId: inCampaign().primaryKey(),
    userId: text().notNull(),
    hidden: integer({ mode: "boolean" }).notNull().default(false),
    staging: text({ mode: "json" }).$type<Staging>(),
    /** Something has happened that the computer may want to answer. */
    due: integer({ mode: "boolean" }).notNull().default(false),
  },
  (table) => [index("guides_due").on(table.due)],
);
