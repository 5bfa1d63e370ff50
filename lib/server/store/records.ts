import { and, count, eq, sql } from "drizzle-orm";
import { records } from "@/db/schema";
import type { Effect } from "@/lib/rules/core/effect";
import { checkRecord, currentData, type StoredRecord } from "@/lib/rules/core/record";
import { db } from "../core/hall";
import { LIMITS } from "../core/limits";
import { placeholder, prepared } from "../core/prepared";
import { stop } from "../core/refused";
import type { Scope } from "./scope";

const recordRow = prepared((database) =>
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

const recordRows = prepared((database) =>
  database
    .select()
    .from(records)
    .where(and(eq(records.campaignId, placeholder("campaignId")), eq(records.kind, placeholder("kind"))))
    .orderBy(sql`rowid`),
);

export function storedRecords(scope: Scope): StoredRecord[] {
  const { kind, id, version, data } = records;
  return db()
    .select({ kind, id, version, data })
    .from(records)
    .where(eq(records.campaignId, scope.campaign.id))
    .orderBy(sql`rowid`)
    .all();
}

/** In today's format, as are those of `recordsOfKind`. */
export function recordData({ campaign, game }: Scope, kind: string, id: string): unknown {
  const row = recordRow().get({ campaignId: campaign.id, kind, id });
  return row && currentData(game.records, row);
}

export function recordsOfKind({ campaign, game }: Scope, kind: string): { id: string; data: unknown }[] {
  return recordRows()
    .all({ campaignId: campaign.id, kind })
    .map((row) => ({ id: row.id, data: currentData(game.records, row) }));
}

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
  const checked = checkRecord(scope.game.records, { kind, id, data });
  // What a user sends has passed a deed's own schema, so this is a fault of the game's.
  if ("problem" in checked) throw new Error(`${scope.game.name} can't store this: ${checked.problem}.`);
  db()
    .insert(records)
    .values({ campaignId, ...checked })
    .onConflictDoUpdate({
      target: [records.campaignId, records.kind, records.id],
      set: { data: checked.data, version: checked.version },
    })
    .run();
  if ((db().select({ n: count() }).from(records).where(ofKind).get()?.n ?? 0) > LIMITS.records) {
    stop("invalid", `A campaign holds at most ${LIMITS.records.toLocaleString("en")} of these.`);
  }
}
