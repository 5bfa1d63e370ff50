import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Plan, Progress } from "@/lib/rules/core/orders/plan";
import { procedures } from "./procedures";

/** A seat's secret plan. One that has stopped stays until its player is back. No export holds it. */
export const standingOrders = sqliteTable(
  "standing_orders",
  {
    procedureId: text()
      .notNull()
      .references(() => procedures.id, { onDelete: "cascade" }),
    seat: text().notNull(),
    userId: text().notNull(),
    plan: text({ mode: "json" }).$type<Plan>().notNull(),
    /** The plan in words, as it read when it was left. */
    summary: text().notNull(),
    progress: text({ mode: "json" }).$type<Progress>().notNull(),
    /** The last row of the log when it was left, and when it last had nothing to do. */
    since: integer().notNull(),
    idleAt: integer().notNull(),
    /** Why it has stopped. Null while it runs. */
    stopped: text(),
  },
  (table) => [primaryKey({ columns: [table.procedureId, table.seat] })],
);
