import { queuedCommands } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import { pending } from "@/lib/rules/core/procedure";
import { decline, isRefusal } from "@/lib/rules/core/refusal";
import { findChoice, runChoice, runCommand } from "@/lib/rules/core/run";
import { db } from "../core/hall";
import { accepted } from "../core/refused";
import { seatsOf } from "../store/parts";
import { procedureRow, rulesOf, stateOf, type ProcedureRow } from "../store/procedures";
import { queuedKey, type Queued } from "../store/queued";
import type { Scope } from "../store/scope";
import { commitStep } from "./commit";
import { happen } from "./happenings";
import { worldIn } from "./world";

/** Plays it if it is still legal. Otherwise its player is told, and nothing is played. */
export function playQueued(scope: Scope, queued: Queued): void {
  const { seat, command, userId, label } = queued;
  const row = must(procedureRow(queued.procedureId));
  const person = scope.people.find((each) => each.id === userId);
  db().delete(queuedCommands).where(queuedKey(queued)).run();
  if (!person || !seatsOf({ ...scope, person }, row.state).includes(seat)) return;
  const rules = rulesOf(scope, row.kind);
  const state = stateOf(scope, row);
  const world = worldIn(scope, row);
  const choice = rules.turns?.underWay(state)
    ? findChoice(rules, state, { seats: [seat], gm: false }, command, world)
    : decline("stale", "The fight isn't on.");
  const outcome = isRefusal(choice) ? choice : runChoice(rules, state, choice, command, world);
  if (isRefusal(outcome))
    return happen({ type: "queuedActionDropped", scope, row, userId, label, why: outcome.refused });
  commitStep({ ...scope, person }, row, outcome, { command, rolls: world.rolls, seat });
  finishTurn({ ...scope, person }, row, seat);
}

/** Whoever queues an action isn't there to end the turn, and the others shouldn't wait for that. */
export function finishTurn(scope: Scope, row: ProcedureRow, seat: string): boolean {
  const rules = rulesOf(scope, row.kind);
  const state = stateOf(scope, row);
  const command = pending(rules.status(state)).find((each) => each.seat === seat && each.finish)?.finish;
  if (!command) return false;
  const world = worldIn(scope, row);
  const outcome = accepted(runCommand(rules, state, { seats: [seat], gm: false }, command, world));
  commitStep(scope, row, outcome, { command, rolls: world.rolls, seat });
  return true;
}
