import { and, eq, getTableColumns, or, sql } from "drizzle-orm";
import { members, notices, procedures, users } from "@/db/schema";
import { db } from "../core/hall";
import { found, stop } from "../core/refused";
import { memberRow } from "../store/members";
import { procedureRow } from "../store/procedures";
import { swapRowIds, type Swapping } from "../store/row-ids";
import { scopeOf } from "../store/scope";
import { TABLES, type CampaignTable, type TableName } from "../store/tables";
import type { User } from "../store/users";
import { syncClaims } from "./claims";
import { syncWaits } from "./waits";

function swapInTable(
  name: TableName,
  { table, of }: CampaignTable,
  campaignId: string,
  placeId: string,
  swapping: Swapping,
): void {
  const columns = getTableColumns(table);
  const texts = Object.values(columns).filter(({ dataType }) => dataType === "string" || dataType === "json");
  const rows = db()
    .select({ rowid: sql<number>`rowid`, row: columns })
    .from(table)
    .where(and(of(campaignId), or(...texts.map((column) => sql`instr(${column}, ${placeId}) > 0`))))
    .all();
  for (const { rowid, row } of rows) {
    const swapped = Object.entries(swapRowIds(name, row, swapping));
    const changed = swapped.filter(([key, value]) => value !== row[key]);
    if (changed.length > 0)
      db()
        .update(table)
        .set(Object.fromEntries(changed))
        .where(sql`rowid = ${rowid}`)
        .run();
  }
}

/** A user takes the place of an imported member, wherever the campaign declares that member's id. */
export function claimPlace(campaignId: string, placeId: string, user: User): void {
  const { game, people } = scopeOf(campaignId);
  found(people.some((person) => person.id === placeId));
  if (db().select().from(members).where(memberRow(campaignId, user.id)).get()) {
    stop(
      "forbidden",
      "This account has had a place of its own in this campaign. Ask the GM for an ordinary invite.",
    );
  }
  const swapping: Swapping = {
    game,
    swap: (id) => (id === placeId ? user.id : id),
    kindOfProcedure: (id) => procedureRow(id)?.kind,
  };
  for (const [name, spec] of TABLES) swapInTable(name, spec, campaignId, placeId, swapping);
  db().update(notices).set({ userId: user.id }).where(eq(notices.userId, placeId)).run();
  const scope = scopeOf(campaignId);
  for (const row of db().select().from(procedures).where(eq(procedures.campaignId, campaignId)).all()) {
    syncWaits(scope, row);
    syncClaims(scope, row);
  }
  db().delete(users).where(eq(users.id, placeId)).run();
}
