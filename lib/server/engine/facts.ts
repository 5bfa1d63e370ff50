import { and, eq, isNull, sql } from "drizzle-orm";
import { engagements, members, portraits, posts, procedures, scenes } from "@/db/schema";
import { withoutSealed } from "@/lib/rules/core/procedure";
import { sum } from "@/lib/rules/core/words";
import type { Facts, ProcedureFact } from "@/lib/rules/core/world";
import { db, now } from "../core/hall";
import { placeholder, prepared } from "../core/prepared";
import { balanceOf, balancesOf, entriesOf, entryRow, holdsOn, latestEntriesOf } from "../store/books";
import { memberRow } from "../store/members";
import { pageEvenBinned } from "../store/pages";
import { sceneRow } from "../store/posts";
import { procedureRow, stateOf, type ProcedureRow } from "../store/procedures";
import { recordData, recordsOfKind } from "../store/records";
import { asPerson, namer, type Scope } from "../store/scope";
import { asSheet, childRows, latestSheetRows, sheetRow, sheetRows } from "../store/sheets";

const LATEST_OF_A_SCENE = 10;

// The plus keeps SQLite on the index of open procedures, which stays small however many have been played.
const openRows = prepared((database) =>
  database
    .select()
    .from(procedures)
    .where(
      and(
        eq(procedures.campaignId, placeholder("campaignId")),
        isNull(procedures.outcome),
        sql`+${procedures.kind} = ${placeholder("kind")}`,
      ),
    )
    .orderBy(sql`rowid`),
);

/** The campaign as the rules may read it. Each reading goes to the database, so it is never out of date. */
export function factsOf(scope: Scope): Facts {
  const campaignId = scope.campaign.id;
  return {
    now: now(),
    createdAt: scope.campaign.createdAt,
    options: scope.options,
    people: () => scope.people.map(asPerson),
    formerName(personId) {
      const row = db().select().from(members).where(memberRow(campaignId, personId)).get();
      return (row?.removedAt && namer(scope)(personId)) || undefined;
    },
    sheet(id) {
      const row = sheetRow(id);
      return row?.campaignId === campaignId ? asSheet(scope, row) : undefined;
    },
    sheets: (kind) => sheetRows(campaignId, kind).map((row) => asSheet(scope, row)),
    latestSheets: (kind, count) => latestSheetRows(campaignId, kind, count).map((row) => asSheet(scope, row)),
    children: (sheetId) =>
      childRows(sheetId).flatMap((row) => (row.campaignId === campaignId ? asSheet(scope, row) : [])),
    engagedIn: (sheetId) =>
      db().select().from(engagements).where(eq(engagements.sheetId, sheetId)).get()?.procedureId,
    balance: (currency, account) => balanceOf(campaignId, currency, account),
    balances: (currency) => balancesOf(campaignId, currency),
    held: (currency, account) =>
      sum(holdsOn(campaignId, currency, account).map((hold) => (hold.secret ? 0 : hold.amount))),
    entries: (currency, account) => entriesOf(campaignId, currency, account),
    latestEntries: (currency, count) => latestEntriesOf(campaignId, currency, count),
    entry(id) {
      const row = entryRow(id);
      return row?.campaignId === campaignId ? row : undefined;
    },
    record: (kind, id) => recordData(scope, kind, id),
    records: (kind) => recordsOfKind(scope, kind),
    picturedAt: (id) =>
      db().select({ at: portraits.at }).from(portraits).where(eq(portraits.id, id)).get()?.at ?? 0,
    procedure(id) {
      const row = procedureRow(id);
      return row?.campaignId === campaignId ? asFact(scope, row) : undefined;
    },
    openProcedures: (kind) =>
      openRows()
        .all({ campaignId, kind })
        .map((row) => asFact(scope, row)),
    closedProcedures: (kind) =>
      db()
        .select({ id: procedures.id, outcome: procedures.outcome })
        .from(procedures)
        .where(and(eq(procedures.campaignId, campaignId), eq(procedures.kind, kind)))
        .orderBy(sql`rowid desc`)
        .all()
        .flatMap(({ id, outcome }) => (outcome === null ? [] : { id, outcome })),
    scene(id) {
      const scene = sceneRow(id);
      if (scene?.campaignId !== campaignId) return undefined;
      const latest = db()
        .select({ id: procedures.id })
        .from(procedures)
        .where(eq(procedures.sceneId, id))
        .orderBy(sql`rowid desc`)
        .limit(LATEST_OF_A_SCENE)
        .all();
      return { gmOnly: scene.gmOnly, procedures: latest.map((each) => each.id) };
    },
    page(id) {
      const page = pageEvenBinned(id);
      return page?.campaignId === campaignId
        ? { title: page.title, binned: page.deletedAt !== null }
        : undefined;
    },
    post(id) {
      const everyones = and(
        isNull(posts.withdrawnAt),
        eq(posts.audience, "all"),
        eq(scenes.gmOnly, false),
        isNull(scenes.deletedAt),
      );
      const post = db()
        .select({ authorId: posts.authorId, sceneId: posts.sceneId, body: posts.body })
        .from(posts)
        .innerJoin(scenes, eq(scenes.id, posts.sceneId))
        .where(and(eq(posts.id, id), eq(posts.campaignId, campaignId), everyones))
        .get();
      return post?.authorId ? { ...post, authorId: post.authorId } : undefined;
    },
  };
}

function asFact(scope: Scope, row: ProcedureRow): ProcedureFact {
  return {
    id: row.id,
    kind: row.kind,
    title: row.title,
    open: row.outcome === null,
    private: row.private,
    startedAt: row.createdAt,
    state: withoutSealed(stateOf(scope, row)),
  };
}
