import type { Effect } from "@/lib/rules/core/effect";
import { isRefusal } from "@/lib/rules/core/refusal";
import { runCommand } from "@/lib/rules/core/run";
import { procedureRow, rulesOf, stateOf, updateProcedure } from "../store/procedures";
import type { Scope } from "../store/scope";
import { happen } from "./happenings";
import { storeStep, type StepEnd } from "./step";
import { worldIn } from "./world";

const REFEREE = { seats: [], gm: true };

/** Does nothing where the GM couldn't do it either: the fight is over, or the combatant has gone. */
export function leaveBattle(
  scope: Scope,
  { battleId, combatantId }: Extract<Effect, { type: "leave" }>,
): (Effect | StepEnd)[] {
  const row = procedureRow(battleId);
  if (row?.campaignId !== scope.campaign.id || row.outcome !== null) return [];
  const [world, command] = [worldIn(scope, row), { type: "leave", who: combatantId }];
  const outcome = runCommand(rulesOf(scope, row.kind), stateOf(scope, row), REFEREE, command, world);
  const work = isRefusal(outcome) ? [] : storeStep(scope, row, outcome, { command, rolls: world.rolls });
  if (row.takeBack) happen({ type: "takeBackChanged", scope, row });
  updateProcedure(row, { undoFloor: row.lastStep, takeBack: null });
  return work;
}
