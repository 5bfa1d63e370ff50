import * as z from "zod";
import { queuedCommands, standingOrders } from "@/db/schema";
import { spellOut } from "@/lib/rules/core/choice";
import { noting } from "@/lib/rules/core/orders/follow";
import type { Outlook, Situation } from "@/lib/rules/core/orders/plan";
import { laterChoices, summaryOf, vetPlan } from "@/lib/rules/core/orders/vet";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { stop } from "../../core/refused";
import { happen } from "../../engine/happenings";
import { followOrders } from "../../engine/orders";
import { worldIn } from "../../engine/world";
import { ordersIn, ordersKey } from "../../store/orders";
import { rulesOf, stateOf, type ProcedureRow } from "../../store/procedures";
import { queuedKey } from "../../store/queued";
import type { MemberScope } from "../../store/scope";
import { DONE, query, verb } from "../verb";
import { rawCommand } from "./command";
import { ownSeat, seatPlace } from "./queue";

// Well above the rules' own limits, which are refused in their own words.
const MOST_LISTED = 100;

const condition = z.object({
  whose: id,
  under: z.enum(["half", "third", "quarter"]),
  command: rawCommand.nullable(),
});
const order = z.object({
  who: id,
  steps: z.array(rawCommand).max(MOST_LISTED),
  afterwards: z.enum(["again", "last", "call"]).default("again"),
  conditions: z.array(condition).max(MOST_LISTED).default([]),
});
const planSchema = z.object({ orders: z.array(order).max(MOST_LISTED), rounds: z.int() });

function lookAhead(
  scope: MemberScope,
  row: ProcedureRow,
  seat: string,
): { outlooks: Outlook[]; situation: Situation } {
  const { turns } = rulesOf(scope, row.kind);
  const state = stateOf(scope, row);
  if (!turns?.planning || !turns.underWay(state))
    stop("stale", "Standing orders can be left only while the fight is on.");
  const world = worldIn(scope, row);
  const outlooks = turns.planning.outlook(state, seat, world);
  if (outlooks.length === 0)
    stop("stale", "None of your combatants has a turn that can be foreseen. Try again after the next step.");
  return { outlooks, situation: turns.planning.situation(state, seat, world) };
}

/** What a plan can be built from, and the plan that this member last left. */
export const readOrders = query(seatPlace, (user, input) => {
  const { scope, row } = ownSeat(user, input);
  const { outlooks, situation } = lookAhead(scope, row, input.seat);
  return {
    combatants: outlooks.map(({ who, choices }) => ({
      who,
      first: choices.map(spellOut),
      later: laterChoices(choices).map(spellOut),
    })),
    standing: situation.standing,
    plan:
      ordersIn(row.id).find(({ seat, userId }) => seat === input.seat && userId === user.id)?.plan ?? null,
  };
});

/** A plan takes the place of the last, and of a queued action. Null takes it back. Nobody else is told. */
export const leaveOrders = verb(
  seatPlace.extend({ plan: planSchema.nullable() }),
  (user, { plan, ...input }) => {
    const { scope, row } = ownSeat(user, input);
    db().delete(standingOrders).where(ordersKey(input)).run();
    happen({ type: "actionQueued", scope, row, userId: user.id });
    if (!plan) return DONE;

    const { outlooks, situation } = lookAhead(scope, row, input.seat);
    const problem = vetPlan(plan, outlooks, situation);
    if (problem) stop(problem);
    db().delete(queuedCommands).where(queuedKey(input)).run();
    const summary = summaryOf(plan, outlooks, situation);
    db()
      .insert(standingOrders)
      .values({
        ...input,
        userId: user.id,
        plan,
        summary,
        progress: noting(situation),
        since: row.lastStep,
        idleAt: 0,
      })
      .run();
    followOrders(scope, row);
    return DONE;
  },
);
