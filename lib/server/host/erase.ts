import { eq, inArray, notInArray, sql } from "drizzle-orm";
import { campaigns, members } from "@/db/schema";
import { db } from "../core/hall";
import { giveWay } from "../core/pace";
import { TABLES } from "../store/tables";

const ROWS_AT_ONCE = 100;

/** Deletes a campaign for good, a few rows at a time. Its members go first, so that nobody can restore half of it. */
export async function eraseCampaign(campaignId: string): Promise<void> {
  db().delete(members).where(eq(members.campaignId, campaignId)).run();
  const rowid = sql<number>`rowid`;
  for (const [, { table, of }] of TABLES.toReversed()) {
    const rowids = db()
      .select({ rowid })
      .from(table)
      .where(of(campaignId))
      .values()
      .map(([each]) => Number(each));
    while (rowids.length > 0) {
      db()
        .delete(table)
        .where(inArray(rowid, rowids.splice(-ROWS_AT_ONCE)))
        .run();
      await giveWay();
    }
  }
}

/** For the start of the server: erases what was being imported, or erased, when it last stopped. */
export async function eraseLeftovers(): Promise<void> {
  const peopled = db().select({ id: members.campaignId }).from(members);
  for (const { id } of db()
    .select({ id: campaigns.id })
    .from(campaigns)
    .where(notInArray(campaigns.id, peopled))
    .all())
    await eraseCampaign(id);
}
