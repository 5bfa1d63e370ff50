import { count, eq } from "drizzle-orm";
import { sheetRevisions, sheets } from "@/db/schema";
import type { Effect } from "@/lib/rules/core/effect";
import { sameJson } from "@/lib/rules/core/json";
import { isUnfinished, looksOf, type Sheet, type SheetData, type SheetKind } from "@/lib/rules/core/sheet";
import { contained } from "../core/contained";
import { db, now } from "../core/hall";
import { LIMITS } from "../core/limits";
import { accepted, stop } from "../core/refused";
import { keepLinks } from "../store/links";
import type { Scope } from "../store/scope";
import { asSheet, kindOf, type SheetRow } from "../store/sheets";
import { vetEdit } from "./claims";
import { handedOver } from "./handover";
import { happen } from "./happenings";
import type { SheetLeftPlay } from "./lapse";
import { addLine, sceneOfWork } from "./posts";
import { worldOf } from "./world";

export type SheetChange = Partial<Omit<Sheet, "id">> & { comment?: string };

export interface WrittenSheet {
  row: SheetRow;
  /** What follows from it. */
  effects: (Effect | SheetLeftPlay)[];
}

export function storeNewSheet(scope: Scope, sheet: Sheet, note: string): WrittenSheet {
  const campaignId = scope.campaign.id;
  const existing =
    db().select({ n: count() }).from(sheets).where(eq(sheets.campaignId, campaignId)).get()?.n ?? 0;
  if (existing >= LIMITS.sheets)
    stop("invalid", `A campaign holds at most ${LIMITS.sheets.toLocaleString("en")} sheets.`);
  const stamps = {
    version: kindOf(scope, sheet.kind).version,
    revision: 1,
    historyFrom: 1,
    createdAt: now(),
    updatedAt: now(),
  };
  const row = db()
    .insert(sheets)
    .values({ ...sheet, ...stamps, campaignId, name: sheet.data.name.trim() })
    .returning()
    .get();
  return written(scope, null, row, note);
}

/** All that its drawn picture is made from. A damaged sheet has none, and must still be able to leave play. */
function faceOf(id: string, kind: SheetKind, data: SheetData): unknown {
  const parts = (): unknown[] => [looksOf(kind, data), kind.likeness?.(data), kind.pictureFrom?.(data)];
  return [data.name, contained(id, parts)?.map((part) => part ?? null) ?? null];
}

/** Every change to a sheet comes through here. */
export function storeSheetChange(
  scope: Scope,
  before: SheetRow,
  change: SheetChange,
  note: string | null,
): WrittenSheet {
  const sheet = asSheet(scope, before);
  const { ownerId = before.ownerId, data = sheet.data } = change;
  vetEdit(scope, sheet, { ...sheet, data });
  const handed = handedOver(before, sheet.data, ownerId, data);
  const kind = kindOf(scope, change.kind ?? before.kind);
  // Browsers keep a picture under its version. An NPC's stays, or a battle's page would tell of the GM's edits.
  const redrawn =
    ownerId !== null &&
    !sameJson(faceOf(before.id, kindOf(scope, before.kind), sheet.data), faceOf(before.id, kind, data));
  const stamps = {
    version: kind.version,
    portraitVersion: before.portraitVersion + Number(redrawn),
    revision: before.revision + 1,
    updatedAt: now(),
  };
  const row = db()
    .update(sheets)
    .set({ ...change, ...stamps, ...handed, name: handed.data.name.trim() })
    .where(eq(sheets.id, before.id))
    .returning()
    .get();
  // A draft saves itself at every letter of its name.
  if (!isUnfinished(before)) keepLinks(row.campaignId, row.id, before.name, row.name);
  return written(scope, before, row, note);
}

function written(scope: Scope, before: SheetRow | null, row: SheetRow, note: string | null): WrittenSheet {
  if (note !== null) {
    const { id: sheetId, revision, kind, data, version } = row;
    db()
      .insert(sheetRevisions)
      .values({ sheetId, revision, kind, data, version, note, byId: scope.person?.id, at: now() })
      .run();
  }
  happen({ type: "sheetWritten", scope, before, row, revised: note !== null });
  if (before?.status === "approved" && row.status === "dead")
    addLine(scope, sceneOfWork(scope), { body: `${row.name} has died.`, gmOnly: row.hidden });
  const follow = scope.game.onSheet?.(before && asSheet(scope, before), asSheet(scope, row), worldOf(scope));
  const left: SheetLeftPlay[] =
    before?.status === "approved" && row.status !== "approved" ? [{ type: "sheetLeftPlay", sheet: row }] : [];
  return { row, effects: [...accepted(follow ?? []), ...left] };
}
