import { and, eq, inArray, isNull, notInArray, or, sql, type SQL } from "drizzle-orm";
import * as z from "zod";
import { sheets } from "@/db/schema";
import { isGm, type Person } from "@/lib/rules/core/people";
import { controls, type SheetStatus, type SheetSummary } from "@/lib/rules/core/sheet";
import { enter, namer, type Access } from "../campaigns/access";
import { db } from "../core/hall";
import { id } from "../core/ids";
import { paged, pageNumber } from "../core/paging";
import { query } from "../core/verb";
import { dataOf, displayName, kindOf, type SheetRow } from "./store";

export interface SheetTile {
  id: string;
  name: string;
  kind: string;
  kindLabel: string;
  owner: string | null;
  status: SheetStatus;
  hidden: boolean;
  portraitVersion: number;
  summary: SheetSummary;
}

export function tileOf(access: Access, row: SheetRow): SheetTile {
  const kind = kindOf(access, row.kind);
  const data = dataOf(kind, row);
  const seen = controls(access.person, row) ? data : (kind.publicData?.(data) ?? data);
  return {
    id: row.id,
    name: displayName(row, kind),
    kind: kind.id,
    kindLabel: kind.label,
    owner: namer(access)(row.ownerId),
    status: row.status,
    hidden: row.hidden,
    portraitVersion: row.portraitVersion,
    summary: kind.summary(seen, access.options),
  };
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

export const SHELVES = ["party", "npcs", "past"] as const;

export const listSheets = query(
  z.object({ campaignId: id, shelf: z.enum(SHELVES).catch("party").default("party"), page: pageNumber }),
  (user, { campaignId, shelf, page }) => {
    const access = enter(user, campaignId);
    const past = inArray(sheets.status, ["retired", "dead"]);
    const onShelf = {
      party: sql`not (${past}) and ${sheets.ownerId} is not null`,
      npcs: sql`not (${past}) and ${sheets.ownerId} is null`,
      past,
    }[shelf];
    const rows = db()
      .select()
      .from(sheets)
      .where(and(visibleSheets(campaignId, access.person), onShelf))
      .orderBy(sql`${sheets.ownerId} is not ${user.id}`, sheets.ownerId, sql`rowid`);
    const kinds = access.game.sheetKinds
      .filter(({ madeBy }) => madeBy === undefined || (madeBy === "gm" && isGm(access.person)))
      .map((kind) => ({ id: kind.id, label: kind.label }));
    return { shelf, kinds, sheets: paged(page, rows, (row) => tileOf(access, row)) };
  },
);

export function approvedSheets(access: Access, kinds: string[], ownerId?: string): SheetRow[] {
  const wanted = and(
    eq(sheets.status, "approved"),
    inArray(sheets.kind, kinds),
    ownerId ? eq(sheets.ownerId, ownerId) : undefined,
  );
  return db()
    .select()
    .from(sheets)
    .where(and(visibleSheets(access.campaign.id, access.person), wanted))
    .orderBy(sql`${sheets.name} collate nocase`)
    .all();
}

export const pickableSheets = query(
  z.object({ campaignId: id, kinds: z.array(id).max(20) }),
  (user, input) => {
    const access = enter(user, input.campaignId);
    return approvedSheets(access, input.kinds).map((row) => ({
      id: row.id,
      name: row.name,
      owner: namer(access)(row.ownerId) ?? "NPC",
    }));
  },
);
