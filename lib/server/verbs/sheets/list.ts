import { and, inArray, sql } from "drizzle-orm";
import * as z from "zod";
import { sheets } from "@/db/schema";
import { shownData } from "@/lib/rules/core/notes";
import { isGm } from "@/lib/rules/core/people";
import { controls, type SheetStatus, type SheetSummary } from "@/lib/rules/core/sheet";
import { contained } from "../../core/contained";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { paged, pageNumber } from "../../core/paging";
import { enter, namer, type MemberScope } from "../../store/scope";
import {
  approvedSheets,
  dataOf,
  displayName,
  kindOf,
  visibleSheets,
  type SheetRow,
} from "../../store/sheets";
import { query } from "../verb";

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

export function tileOf(scope: MemberScope, row: SheetRow): SheetTile {
  const kind = kindOf(scope, row.kind);
  const summary = contained(row.id, () => {
    const data = dataOf(kind, row);
    const seen = controls(scope.person, row) ? data : shownData(kind, { data, ownerId: row.ownerId });
    return kind.summary(seen, scope.options);
  });
  return {
    id: row.id,
    name: displayName(row, kind),
    kind: kind.id,
    kindLabel: kind.label,
    owner: namer(scope)(row.ownerId),
    status: row.status,
    hidden: row.hidden,
    portraitVersion: row.portraitVersion,
    summary: summary ?? { line: "This sheet can't be read." },
  };
}

export const SHELVES = ["party", "npcs", "past"] as const;

export const listSheets = query(
  z.object({ campaignId: id, shelf: z.enum(SHELVES).catch("party").default("party"), page: pageNumber }),
  (user, { campaignId, shelf, page }) => {
    const scope = enter(user, campaignId);
    const past = inArray(sheets.status, ["retired", "dead"]);
    const onShelf = {
      party: sql`not (${past}) and ${sheets.ownerId} is not null`,
      npcs: sql`not (${past}) and ${sheets.ownerId} is null`,
      past,
    }[shelf];
    const rows = db()
      .select()
      .from(sheets)
      .where(and(visibleSheets(campaignId, scope.person), onShelf))
      .orderBy(sql`${sheets.ownerId} is not ${user.id}`, sheets.ownerId, sql`rowid`);
    const kinds = scope.game.sheetKinds
      .filter(({ madeBy }) => madeBy === undefined || (madeBy === "gm" && isGm(scope.person)))
      .map((kind) => ({ id: kind.id, label: kind.label }));
    return { shelf, kinds, sheets: paged(page, rows, (row) => tileOf(scope, row)) };
  },
);

export const pickableSheets = query(
  z.object({ campaignId: id, kinds: z.array(id).max(20) }),
  (user, input) => {
    const scope = enter(user, input.campaignId);
    return approvedSheets(scope, input.kinds).map((row) => ({
      id: row.id,
      name: row.name,
      owner: namer(scope)(row.ownerId) ?? "NPC",
    }));
  },
);
