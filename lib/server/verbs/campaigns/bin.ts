import { and, desc, eq, gt, isNull } from "drizzle-orm";
import * as z from "zod";
import { campaigns, members, scenes, sheets } from "@/db/schema";
import { db, now } from "../../core/hall";
import { id } from "../../core/ids";
import { DAY, LIMITS } from "../../core/limits";
import { found, stop } from "../../core/refused";
import { changeSheet } from "../../engine/commit";
import { happen } from "../../engine/happenings";
import { enter, type MemberScope } from "../../store/scope";
import { sheetRow } from "../../store/sheets";
import type { User } from "../../store/users";
import { postponeDeadlines } from "../../store/waits";
import { DONE, query, verb } from "../verb";

export interface Binned {
  id: string;
  name: string;
  deletedAt: number | null;
}

const oldestKept = (): number => now() - LIMITS.binDays * DAY;

export function binOf({ campaign }: MemberScope): (Binned & { kind: "sheet" | "scene" })[] {
  const binnedSheets = db()
    .select({ id: sheets.id, name: sheets.name, deletedAt: sheets.deletedAt })
    .from(sheets)
    .where(and(eq(sheets.campaignId, campaign.id), gt(sheets.deletedAt, oldestKept())))
    .all();
  const binnedScenes = db()
    .select({ id: scenes.id, name: scenes.title, deletedAt: scenes.deletedAt })
    .from(scenes)
    .where(and(eq(scenes.campaignId, campaign.id), gt(scenes.deletedAt, oldestKept())))
    .all();
  return [
    ...binnedSheets.map((each) => ({
      ...each,
      name: each.name || "An unnamed sheet",
      kind: "sheet" as const,
    })),
    ...binnedScenes.map((each) => ({ ...each, kind: "scene" as const })),
  ].toSorted((a, b) => Number(b.deletedAt) - Number(a.deletedAt));
}

function restoreSheet(scope: MemberScope, sheetId: string, retired: boolean): void {
  db().update(sheets).set({ deletedAt: null }).where(eq(sheets.id, sheetId)).run();
  const row = found(sheetRow(sheetId));
  if (row.parentId && !sheetRow(row.parentId))
    stop("invalid", "Restore the character that this sheet belongs to first.");
  if (row.deletedInPlay && !retired) changeSheet(scope, row, { status: "approved" }, "Restored from the bin");
}

/** table.reversal: a sheet that was in play comes back in play. Where the game refuses that, ask for `retired`. */
export const restoreFromBin = verb(
  z.object({ campaignId: id, itemId: id, retired: z.boolean().default(false) }),
  (user, { campaignId, itemId, retired }) => {
    const scope = enter(user, campaignId, "gm");
    const item = found(binOf(scope).find((each) => each.id === itemId));
    if (item.kind === "sheet") restoreSheet(scope, itemId, retired);
    else db().update(scenes).set({ deletedAt: null }).where(eq(scenes.id, itemId)).run();
    happen({ type: "binChanged", scope, gmOnly: false });
    return DONE;
  },
);

export const deleteCampaign = verb(z.object({ campaignId: id }), (user, { campaignId }) => {
  const scope = enter(user, campaignId, "head");
  db().update(campaigns).set({ deletedAt: now() }).where(eq(campaigns.id, campaignId)).run();
  happen({ type: "campaignBinned", scope });
  return DONE;
});

function binnedCampaigns(user: User): Binned[] {
  const own = and(eq(members.userId, user.id), eq(members.role, "gm"), isNull(members.removedAt));
  return db()
    .select({ id: campaigns.id, name: campaigns.name, deletedAt: campaigns.deletedAt })
    .from(members)
    .innerJoin(campaigns, eq(campaigns.id, members.campaignId))
    .where(and(own, gt(campaigns.deletedAt, oldestKept())))
    .orderBy(desc(campaigns.deletedAt))
    .all();
}

export const deletedCampaigns = query(z.object({}), binnedCampaigns);

/** Its clocks stood still while it was in the bin. */
export const restoreCampaign = verb(z.object({ campaignId: id }), (user, { campaignId }) => {
  const { deletedAt } = found(binnedCampaigns(user).find((each) => each.id === campaignId));
  db().update(campaigns).set({ deletedAt: null }).where(eq(campaigns.id, campaignId)).run();
  postponeDeadlines(now() - Number(deletedAt), campaignId);
  happen({ type: "campaignRestored", scope: enter(user, campaignId) });
  return DONE;
});
