import { and, desc, eq, isNull } from "drizzle-orm";
import * as z from "zod";
import { procedures, tableViews, type Showing } from "@/db/schema";
import { sameJson } from "@/lib/rules/core/json";
import type { Spotlight } from "@/lib/rules/core/spotlight";
import { newCode } from "../../core/codes";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { stop } from "../../core/refused";
import { happen } from "../../engine/happenings";
import { isTableBattle } from "../../engine/table-view";
import { pageRow, type Page } from "../../store/pages";
import { procedureRow, type ProcedureRow } from "../../store/procedures";
import { enter, type Scope } from "../../store/scope";
import { spotlightOf, tableViewOf, updateTableView, type TableViewRow } from "../../store/table";
import { DONE, verb } from "../verb";

export type Shown = { battle: ProcedureRow } | { page: Page } | { spotlight: Spotlight; serial: number };

/** Asked again at every reading, so that hiding a page takes it off the screen. */
function ifPublic(scope: Scope, showing: Showing): Shown | undefined {
  const campaignId = scope.campaign.id;
  if (showing.kind === "spotlight") return spotlightOf(campaignId);
  if (showing.kind === "page") {
    const page = pageRow(showing.id);
    return page?.campaignId === campaignId && page.audience === "all" ? { page } : undefined;
  }
  const battle = procedureRow(showing.id);
  return battle?.campaignId === campaignId && isTableBattle(scope, battle) ? { battle } : undefined;
}

export function nowShowing(scope: Scope, view: TableViewRow): Shown | undefined {
  return view.showing.map((each) => ifPublic(scope, each)).find(Boolean);
}

export function titleOf(shown: Shown | undefined): string | null {
  if (!shown) return null;
  return ("battle" in shown ? shown.battle : "page" in shown ? shown.page : shown.spotlight).title;
}

function latestBattle(scope: Scope, sceneId?: string): Showing | undefined {
  const inScene = sceneId === undefined ? undefined : eq(procedures.sceneId, sceneId);
  const row = db()
    .select()
    .from(procedures)
    .where(and(eq(procedures.campaignId, scope.campaign.id), isNull(procedures.outcome), inScene))
    .orderBy(desc(procedures.updatedAt))
    .all()
    .find((each) => isTableBattle(scope, each));
  return row && { kind: "battle", id: row.id };
}

/** Turning it on twice keeps the first code. Turning it on after it was ended makes a new one. */
export const setTableView = verb(
  z.object({
    campaignId: id,
    on: z.boolean(),
    following: z.boolean().optional(),
    clear: z.boolean().optional(),
  }),
  (user, { campaignId, on, following, clear }) => {
    const scope = enter(user, campaignId, "gm");
    if (!on) db().delete(tableViews).where(eq(tableViews.campaignId, campaignId)).run();
    else if (!tableViewOf(campaignId)) {
      if (following !== undefined || clear) stop("stale", "The table view has been ended. Open a new one.");
      const showing = [latestBattle(scope) ?? []].flat();
      db().insert(tableViews).values({ campaignId, code: newCode(), showing }).run();
    }
    if (following !== undefined) updateTableView(campaignId, { following });
    if (clear) updateTableView(campaignId, { showing: [] });
    happen({ type: "settingsChanged", scope });
    return DONE;
  },
);

/**
 * The GM has opened a battle, a page or a scene. What the screen shows now stays behind it, so a secret page changes
 * nothing there until it is revealed.
 */
export const followGm = verb(
  z.object({ campaignId: id, kind: z.enum(["battle", "page", "scene"]), id }),
  (user, { campaignId, kind, id: subjectId }) => {
    const scope = enter(user, campaignId, "gm");
    const view = tableViewOf(campaignId);
    const wanted = kind === "scene" ? latestBattle(scope, subjectId) : { kind, id: subjectId };
    if (!view?.following || !wanted) return DONE;
    const now = view.showing.find((each) => !sameJson(each, wanted) && ifPublic(scope, each));
    updateTableView(campaignId, { showing: now ? [wanted, now] : [wanted] });
    return DONE;
  },
);
