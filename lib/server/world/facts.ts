import { and, eq, isNull, sql } from "drizzle-orm";
import { engagements, portraits, posts, procedures, records, scenes, waits } from "@/db/schema";
import { withoutSealed } from "@/lib/rules/core/procedure";
import type { Facts, ProcedureFact } from "@/lib/rules/core/world";
import { asPerson, type Scope } from "../campaigns/access";
import { db, now } from "../core/hall";
import { balanceOf, entriesOf, holdsOn } from "../ledger/books";
import { stateOf, type ProcedureRow } from "../procedures/store";
import { asSheet, sheetRow, sheetRows } from "../sheets/store";
import { sum } from "@/lib/rules/core/words";

/** The campaign as the rules may read it. Each reading goes to the database, so it is never out of date. */
export function factsOf(scope: Scope): Facts {
  const campaignId = scope.campaign.id;
  const ofKind = (kind: string) => and(eq(records.campaignId, campaignId), eq(records.kind, kind));
  const here = eq(procedures.campaignId, campaignId);
  return {
    now: now(),
    createdAt: scope.campaign.createdAt,
    options: scope.options,
    people: () => scope.people.map(asPerson),
    sheet(id) {
      const row = sheetRow(id);
      return row?.campaignId === campaignId ? asSheet(scope, row) : undefined;
    },
    sheets: (kind) => sheetRows(campaignId, kind).map((row) => asSheet(scope, row)),
    engagedIn: (sheetId) =>
      db().select().from(engagements).where(eq(engagements.sheetId, sheetId)).get()?.procedureId,
    balance: (currency, account) => balanceOf(campaignId, currency, account),
    held: (currency, account) =>
      sum(holdsOn(campaignId, currency, account).map((hold) => (hold.secret ? 0 : hold.amount))),
    entries: (currency, account) => entriesOf(campaignId, currency, account),
    record: (kind, id) =>
      db()
        .select()
        .from(records)
        .where(and(ofKind(kind), eq(records.id, id)))
        .get()?.data,
    records: (kind) =>
      db()
        .select({ id: records.id, data: records.data })
        .from(records)
        .where(ofKind(kind))
        .orderBy(sql`rowid`)
        .all(),
    picturedAt: (id) =>
      db().select({ at: portraits.at }).from(portraits).where(eq(portraits.id, id)).get()?.at ?? 0,
    procedure(id) {
      const row = db()
        .select()
        .from(procedures)
        .where(and(here, eq(procedures.id, id)))
        .get();
      return row && asFact(scope, row);
    },
    openProcedures: (kind) =>
      db()
        .select()
        .from(procedures)
        .where(and(here, isNull(procedures.outcome), sql`+${procedures.kind} = ${kind}`))
        .orderBy(sql`rowid`)
        .all()
        .map((row) => asFact(scope, row)),
    post(id) {
      const open = and(eq(posts.audience, "all"), eq(scenes.gmOnly, false), isNull(scenes.deletedAt));
      const post = db()
        .select({ authorId: posts.authorId, sceneId: posts.sceneId, body: posts.body })
        .from(posts)
        .innerJoin(scenes, eq(scenes.id, posts.sceneId))
        .where(and(eq(posts.id, id), eq(posts.campaignId, campaignId), open))
        .get();
      return post?.authorId ? { ...post, authorId: post.authorId } : undefined;
    },
  };
}

function asFact(scope: Scope, row: ProcedureRow): ProcedureFact {
  const pending = db().select().from(waits).where(eq(waits.procedureId, row.id)).all();
  return {
    id: row.id,
    kind: row.kind,
    title: row.title,
    open: row.outcome === null,
    startedAt: row.createdAt,
    state: withoutSealed(stateOf(scope, row)),
    deadlines: pending.flatMap(({ seat, dueAt }) => (dueAt === null ? [] : { seat, at: dueAt })),
  };
}
