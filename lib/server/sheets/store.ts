import { and, eq, isNull, sql } from "drizzle-orm";
import { sheets } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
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
import { demand, enter, type Access, type Need, type Scope } from "../campaigns/access";
import { db } from "../core/hall";
import { placeholder, prepared } from "../core/prepared";
import { found, stop } from "../core/refused";
import type { User } from "../core/verb";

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
  access: Access;
  row: SheetRow;
  sheet: Sheet;
  kind: SheetKind;
}

/** "control" lets in its owner and the GMs. */
export function openSheet(user: User, sheetId: string, need: Need | "control" = "member"): OpenSheet {
  const row = found(sheetRow(sheetId));
  const access = enter(user, row.campaignId);
  found(maySee(access.person, row));
  if (need !== "control") demand(access.person, need);
  else if (!controls(access.person, row)) stop("Only its player or a GM can change this sheet.");
  return { access, row, sheet: asSheet(access, row), kind: kindOf(access, row.kind) };
}

export function displayName(row: Pick<SheetRow, "name">, kind: SheetKind): string {
  return row.name || `Unnamed ${kind.label}`;
}
