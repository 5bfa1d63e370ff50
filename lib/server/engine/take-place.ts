import { and, eq, getTableColumns, or, sql } from "drizzle-orm";
import { holds, members, notices, procedures, users, waits } from "@/db/schema";
import { db } from "../core/hall";
import { found, stop } from "../core/refused";
import { memberRow } from "../store/members";
import { peopleOf, scopeOf } from "../store/scope";
import { TABLES, type CampaignTable } from "../store/tables";
import type { User } from "../store/users";
import { syncClaims } from "./claims";

/** The columns that can hold a member's id: those that are named for one, accounts, and JSON. */
const HOLDS_IDS =
  /Id$|^(id|from|to|account|state|data|events|command|takeBack|whisperTo|seat|decision|computerSeats)$/;

const ALSO: CampaignTable[] = [waits, holds, notices].map((table) => ({
  table,
  of: (campaignId) => eq(table.campaignId, campaignId),
}));

/** A user takes the place of an imported member, wherever in the campaign that member's id stands. */
export function claimPlace(campaignId: string, placeId: string, user: User): void {
  found(peopleOf(campaignId).some((person) => person.id === placeId));
  if (db().select().from(members).where(memberRow(campaignId, user.id)).get()) {
    stop(
      "forbidden",
      "This account has had a place of its own in this campaign. Ask the GM for an ordinary invite.",
    );
  }
  for (const { table, of } of [...TABLES.map(([, spec]) => spec), ...ALSO]) {
    const columns = Object.entries(getTableColumns(table)).filter(([key]) => HOLDS_IDS.test(key));
    db()
      .update(table)
      .set(
        Object.fromEntries(
          columns.map(([key, column]) => [key, sql`replace(${column}, ${placeId}, ${user.id})`]),
        ),
      )
      .where(and(of(campaignId), or(...columns.map(([, column]) => sql`instr(${column}, ${placeId}) > 0`))))
      .run();
  }
  const scope = scopeOf(campaignId);
  for (const row of db().select().from(procedures).where(eq(procedures.campaignId, campaignId)).all())
    syncClaims(scope, row);
  db().delete(users).where(eq(users.id, placeId)).run();
}
