import { count, eq } from "drizzle-orm";
import { sheetRevisions, sheets } from "@/db/schema";
import { maySee, type Sheet } from "@/lib/rules/core/sheet";
import type { Scope } from "../campaigns/access";
import { db, now } from "../core/hall";
import { LIMITS } from "../core/limits";
import { accepted, stop } from "../core/refused";
import { campaignChanged, gmInboxChanged, inboxChanged } from "../live/announce";
import { applyEffects } from "../world/effects";
import { worldOf } from "../world/world";
import { asSheet, kindOf, type SheetRow } from "./store";

export function addSheet(scope: Scope, sheet: Sheet, note: string): SheetRow {
  const campaignId = scope.campaign.id;
  const existing =
    db().select({ n: count() }).from(sheets).where(eq(sheets.campaignId, campaignId)).get()?.n ?? 0;
  if (existing >= LIMITS.sheets)
    stop(`A campaign holds at most ${LIMITS.sheets.toLocaleString("en")} sheets.`);
  const stamps = {
    version: kindOf(scope, sheet.kind).version,
    revision: 1,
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

/** Every change to a sheet comes through here. One with no `note`, a draft saving itself, keeps no revision. */
export function changeSheet(
  scope: Scope,
  before: SheetRow,
  change: Partial<Omit<Sheet, "id">> & { comment?: string },
  note: string | null,
): SheetRow {
  const data = change.data ?? asSheet(scope, before).data;
  const stamps = {
    version: kindOf(scope, change.kind ?? before.kind).version,
    revision: before.revision + 1,
    updatedAt: now(),
  };
  const row = db()
    .update(sheets)
    .set({ ...change, ...stamps, data, name: data.name.trim() })
    .where(eq(sheets.id, before.id))
    .returning()
    .get();
  return written(scope, before, row, note);
}

function written(scope: Scope, before: SheetRow | null, row: SheetRow, note: string | null): SheetRow {
  if (note !== null) {
    const { id: sheetId, revision, kind, data, version } = row;
    db()
      .insert(sheetRevisions)
      .values({ sheetId, revision, kind, data, version, note, byId: scope.person?.id, at: now() })
      .run();
    campaignChanged(
      row.campaignId,
      (person) => maySee(person, row) || (before !== null && maySee(person, before)),
    );
  }
  if (before && before.status !== row.status) {
    gmInboxChanged(row.campaignId);
    if (row.ownerId) inboxChanged([row.ownerId]);
  }
  const follow = scope.game.onSheet?.(before && asSheet(scope, before), asSheet(scope, row), worldOf(scope));
  applyEffects(scope, accepted(follow ?? []));
  return row;
}
