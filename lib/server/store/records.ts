import { and, count, eq, sql } from "drizzle-orm";
import { records } from "@/db/schema";
import type { Effect } from "@/lib/rules/core/effect";
import { db } from "../core/hall";
import { LIMITS } from "../core/limits";
import { placeholder, prepared } from "../core/prepared";
import { stop } from "../core/refused";
import type { Scope } from "./scope";

export const recordRow = prepared((database) =>
  database
    .select()
    .from(records)
    .where(
      and(
        eq(records.campaignId, placeholder("campaignId")),
        eq(records.kind, placeholder("kind")),
        eq(records.id, placeholder("id")),
      ),
    ),
);

export const recordRows = prepared((database) =>
  database
    .select({ id: records.id, data: records.data })
    .from(records)
    .where(and(eq(records.campaignId, placeholder("campaignId")), eq(records.kind, placeholder("kind"))))
    .orderBy(sql`rowid`),
);

export function putRecord(scope: Scope, { kind, id, data }: Extract<Effect, { type: "record" }>): void {
  const campaignId = scope.campaign.id;
  const ofKind = and(eq(records.campaignId, campaignId), eq(records.kind, kind));
  if (data === null) {
    db()
      .delete(records)
      .where(and(ofKind, eq(records.id, id)))
      .run();
    return;
  }
  db()
    .insert(records)
    .values({ campaignId, kind, id, data })
    .onConflictDoUpdate({ target: [records.campaignId, records.kind, records.id], set: { data } })
    .run();
  if ((db().select({ n: count() }).from(records).where(ofKind).get()?.n ?? 0) > LIMITS.records) {
    stop(`A campaign holds at most ${LIMITS.records.toLocaleString("en")} of these.`);
  }
}
