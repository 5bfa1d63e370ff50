import { standingOrders } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import { alarmIn, nextAction, noting, recapOf } from "@/lib/rules/core/orders/follow";
import { pending } from "@/lib/rules/core/procedure";
import { isRefusal } from "@/lib/rules/core/refusal";
import { runCommand } from "@/lib/rules/core/run";
import { db } from "../core/hall";
import { ordersKey, runningOrders, updateOrders, type Orders } from "../store/orders";
import { seatsOf } from "../store/parts";
import { rulesOf, stateOf, type ProcedureRow } from "../store/procedures";
import type { Scope } from "../store/scope";
import { commitStep } from "./commit";
import { happen } from "./happenings";
import { finishTurn } from "./queued";
import { worldIn } from "./world";

/** Actions in one go: a duel's longest plans, and few enough not to hold the server's one thread. The rest follow. */
const MOST_AT_ONCE = 64;

export function stopOrders(scope: Scope, row: ProcedureRow, orders: Orders, why: string, recap = ""): void {
  updateOrders(orders, { stopped: why });
  happen({ type: "ordersStopped", scope, row, userId: orders.userId, why: `${why} ${recap}`.trim() });
}

/** table.orders: plays one action of a plan, or stops it, or finds nothing to do. True if it played. */
function followOne(outer: Scope, row: ProcedureRow, orders: Orders): boolean {
  const { seat, plan, userId } = orders;
  const person = outer.people.find(({ id }) => id === userId);
  if (!person || !seatsOf({ ...outer, person }, row.state).includes(seat)) {
    db().delete(standingOrders).where(ordersKey(orders)).run();
    return false;
  }
  const scope = { ...outer, person };
  const rules = rulesOf(scope, row.kind);
  const planning = must(rules.turns?.planning);
  const state = stateOf(scope, row);
  const world = worldIn(scope, row);
  const situation = planning.situation(state, seat, world);
  const stopFor = (why: string): false => {
    stopOrders(scope, row, orders, why, recapOf(orders.progress, situation));
    return false;
  };

  if (!rules.turns?.underWay(state)) return stopFor("The fight is over.");
  if (finishTurn(scope, row, seat)) return true;
  const alarm = alarmIn(situation, orders.progress);
  if (alarm) return stopFor(alarm);

  const progress = noting(situation, orders.progress);
  const actors = pending(rules.status(state)).flatMap(
    (each) => (each.seat === seat && planning.actorOf(state, each)) || [],
  );
  const order = plan.orders.find(({ who }) => actors.includes(who));
  if (!order) {
    updateOrders(orders, { progress, idleAt: row.lastStep });
    return false;
  }
  const next = nextAction(plan, order, progress, situation);
  if ("stop" in next) return stopFor(next.stop);
  const { command } = next;
  const outcome = runCommand(rules, state, { seats: [seat], gm: false }, command, world);
  if (isRefusal(outcome)) return stopFor(`Their next action isn't legal now. ${outcome.refused}`);
  updateOrders(orders, { progress: next.progress });
  commitStep(scope, row, outcome, { command, rolls: world.rolls, seat });
  return true;
}

/** Plays on for as long as a plan has something to do, up to a bound. */
export function followOrders(scope: Scope, row: ProcedureRow): void {
  for (let played = 0; played < MOST_AT_ONCE; played++) {
    if (!runningOrders(row.id).some((orders) => followOne(scope, row, orders))) return;
  }
}
