import { blob, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { inCampaign } from "./people";
import { procedures } from "./procedures";

/** The GM's picture, as WebP, for every sheet of a species that has none of its own. */
export const speciesPictures = sqliteTable(
  "species_pictures",
  {
    campaignId: inCampaign(),
    /** The species' `plainName`. */
    key: text().notNull(),
    name: text().notNull(),
    at: integer().notNull(),
    image: blob({ mode: "buffer" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.key] })],
);

/** The GM's picture, as WebP, behind a battle's board or a part of it. */
export const backdrops = sqliteTable(
  "backdrops",
  {
    procedureId: text()
      .notNull()
      .references(() => procedures.id, { onDelete: "cascade" }),
    /** The name of the Field, or "" for the whole board. */
    field: text().notNull(),
    at: integer().notNull(),
    image: blob({ mode: "buffer" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.procedureId, table.field] })],
);
