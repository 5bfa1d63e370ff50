import { rolls as rollsTable } from "@/db/schema";
import type { Roll } from "@/lib/rules/core/dice";
import { now } from "../core/hall";
import { newId } from "../core/ids";
import { insertRow } from "../core/prepared";
import type { Scope } from "./scope";

export function storeRolls(
  scope: Scope,
  rolls: Roll[],
  where: { procedureId?: string; step?: number; postId?: string },
): void {
  const common = { campaignId: scope.campaign.id, byId: scope.person?.id, at: now(), ...where };
  for (const roll of rolls) {
    insertRow(rollsTable, { id: newId(), roll, ...common });
  }
}
