import type { Showing } from "@/db/schema";
import type { Spotlight } from "@/lib/rules/core/spotlight";
import { rulesOf, type ProcedureRow } from "../store/procedures";
import type { Scope } from "../store/scope";
import { putSpotlight, tableViewOf, updateTableView } from "../store/table";
import { happen } from "./happenings";
import { sceneOfWork } from "./posts";

export function isTableBattle(scope: Scope, row: ProcedureRow): boolean {
  return rulesOf(scope, row.kind).board === true && row.sparrerId === null && !row.private;
}

function turnTo({ campaign }: Scope, showing: Showing): void {
  if (tableViewOf(campaign.id)?.following) updateTableView(campaign.id, { showing: [showing] });
}

export function showNewBattle(scope: Scope, row: ProcedureRow): void {
  if (isTableBattle(scope, row)) turnTo(scope, { kind: "battle", id: row.id });
}

/** What is done in a scene for the GMs only is no moment for the table. */
export function showSpotlight(scope: Scope, spotlight: Spotlight): void {
  if (sceneOfWork(scope)?.gmOnly) return;
  putSpotlight(scope.campaign.id, spotlight);
  turnTo(scope, { kind: "spotlight" });
  happen({ type: "spotlit", scope });
}
