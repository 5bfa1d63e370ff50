import { queuedCommands } from "@/db/schema";
import type { BattleState } from "@/lib/rules/core/battle/types";
import { must } from "@/lib/rules/core/json";
import { decline, isRefusal } from "@/lib/rules/core/refusal";
import { findChoice, runChoice } from "@/lib/rules/core/run";
import { db } from "../core/hall";
import { seatsOf } from "../store/parts";
import { procedureRow, stateOf } from "../store/procedures";
import { queuedKey, type Queued } from "../store/queued";
import type { Scope } from "../store/scope";
import { commitStep } from "./commit";
import { happen } from "./happenings";
import { worldOf } from "./world";

/** Plays it if it is still legal. Otherwise its player is told, and nothing is played. */
export function playQueued(scope: Scope, queued: Queued): void {
  const { seat, command, userId, label } = queued;
  const row = must(procedureRow(queued.procedureId));
  const person = scope.people.find((each) => each.id === userId);
  db().delete(queuedCommands).where(queuedKey(queued)).run();
  if (!person || !seatsOf({ ...scope, person }, row.state).includes(seat)) return;
  const { battle } = scope.game;
  const state = stateOf(scope, row) as BattleState;
  const world = worldOf(scope);
  const choice =
    state.phase === "fight"
      ? findChoice(battle, state, { seats: [seat], gm: false }, command, world)
      : decline("stale", "The fight isn't on.");
  const outcome = isRefusal(choice) ? choice : runChoice(battle, state, choice, command, world);
  if (!isRefusal(outcome))
    return commitStep({ ...scope, person }, row, outcome, { command, rolls: world.rolls, seat });
  happen({ type: "queuedActionDropped", scope, row, userId, label, why: outcome.refused });
}
