import { and, eq, inArray, isNull, like, max, notInArray, or, sql, type SQL } from "drizzle-orm";
import { sheetRevisions, sheets } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import { isGm, type Person } from "@/lib/rules/core/people";
import {
  controls,
  isUnfinished,
  maySee,
  type Sheet,
  type SheetContext,
  type SheetData,
  type SheetKind,
} from "@/lib/rules/core/sheet";
import type { Facts } from "@/lib/rules/core/world";
import { db } from "../core/hall";
import { placeholder, prepared } from "../core/prepared";
import { found, stop } from "../core/refused";
import { demand, enter, type MemberScope, type Need, type Scope } from "./scope";
import type { User } from "./users";

export type SheetRow = typeof sheets.$inferSelect;

const byId = prepared((database) =>
  database
    .select()
    .from(sheets)
    .where(and(eq(sheets.id, placeholder("id")), isNull(sheets.deletedAt))),
);
const byParent = prepared((database) =>
  database
    .select()
    .from(sheets)
    .where(and(eq(sheets.parentId, placeholder("parentId")), isNull(sheets.deletedAt)))
    .orderBy(sql`rowid`),
);

export function sheetRow(id: string): SheetRow | undefined {
  return byId().get({ id });
}

export function sheetRowEvenBinned(id: string): SheetRow | undefined {
  return db().select().from(sheets).where(eq(sheets.id, id)).get();
}

/** The monsters and supports that belong to a character. */
export function childRows(parentId: string): SheetRow[] {
  return byParent().all({ parentId });
}

export function sheetRows(campaignId: string, kind?: string): SheetRow[] {
  return db()
    .select()
    .from(sheets)
    .where(
      and(
        eq(sheets.campaignId, campaignId),
        isNull(sheets.deletedAt),
        kind ? eq(sheets.kind, kind) : undefined,
      ),
    )
    .orderBy(sql`rowid`)
    .all();
}

export function latestSheetRows(campaignId: string, kind: string, count: number): SheetRow[] {
  const ofKind = and(eq(sheets.campaignId, campaignId), eq(sheets.kind, kind), isNull(sheets.deletedAt));
  return db()
    .select()
    .from(sheets)
    .where(ofKind)
    .orderBy(sql`rowid desc`)
    .limit(count)
    .all()
    .toReversed();
}

export function kindOf(scope: Scope, kind: string): SheetKind {
  return must(
    scope.game.sheetKinds.find(({ id }) => id === kind),
    `The sheet kind “${kind}”`,
  );
}

export function dataOf(kind: SheetKind, stored: { data: unknown; version: number }): SheetData {
  const old = stored.version < kind.version;
  return old && kind.migrate ? kind.migrate(stored.data, stored.version) : (stored.data as SheetData);
}

export function asSheet(scope: Scope, row: SheetRow): Sheet {
  const { id, kind, ownerId, parentId, status, hidden, veteran } = row;
  return { id, kind, ownerId, parentId, status, hidden, veteran, data: dataOf(kindOf(scope, kind), row) };
}

export function contextOf(kind: SheetKind, sheet: Sheet, facts: Facts): SheetContext {
  const npc = sheet.ownerId === null;
  const starting = isUnfinished(sheet) && !npc && !sheet.veteran;
  return { options: facts.options, starting, npc, extra: kind.extra?.(facts, sheet) ?? null };
}

export interface OpenSheet {
  scope: MemberScope;
  row: SheetRow;
  sheet: Sheet;
  kind: SheetKind;
}

/** "control" lets in its owner and the GMs. */
export function openSheet(user: User, sheetId: string, need: Need | "control" = "member"): OpenSheet {
  const row = found(sheetRow(sheetId));
  const scope = enter(user, row.campaignId);
  found(maySee(scope.person, row));
  if (need !== "control") demand(scope.person, need);
  else if (!controls(scope.person, row)) stop("forbidden", "Only its player or a GM can change this sheet.");
  return { scope, row, sheet: asSheet(scope, row), kind: kindOf(scope, row.kind) };
}

export function displayName(row: Pick<SheetRow, "name">, kind: SheetKind): string {
  return row.name || `Unnamed ${kind.label}`;
}

/** `maySee`, as a condition. */
export function visibleSheets(campaignId: string, person: Person): SQL | undefined {
  const shown = and(eq(sheets.hidden, false), notInArray(sheets.status, ["draft", "submitted", "returned"]));
  return and(
    eq(sheets.campaignId, campaignId),
    isNull(sheets.deletedAt),
    isGm(person) ? undefined : or(eq(sheets.ownerId, person.id), shown),
  );
}

export function approvedSheets(scope: MemberScope, kinds: string[], ownerId?: string): SheetRow[] {
  const wanted = and(
    eq(sheets.status, "approved"),
    inArray(sheets.kind, kinds),
    ownerId ? eq(sheets.ownerId, ownerId) : undefined,
  );
  return db()
    .select()
    .from(sheets)
    .where(and(visibleSheets(scope.campaign.id, scope.person), wanted))
    .orderBy(sql`${sheets.name} collate nocase`)
    .all();
}

/** The first revision that a sheet's player may read. In 0.1.0, only a revision's note told of a handover. */
export function historyStart(row: SheetRow): number {
  if (row.historyFrom !== null) return row.historyFrom;
  const handover = or(like(sheetRevisions.note, "Caught%"), like(sheetRevisions.note, "Handed to %"));
  const last = db()
    .select({ revision: max(sheetRevisions.revision) })
    .from(sheetRevisions)
    .where(and(eq(sheetRevisions.sheetId, row.id), handover))
    .get();
  return last?.revision ?? 1;
}
