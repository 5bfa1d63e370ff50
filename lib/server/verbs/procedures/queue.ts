import * as z from "zod";
import { queuedCommands, standingOrders } from "@/db/schema";
import { spellOut, type Choice } from "@/lib/rules/core/choice";
import { must } from "@/lib/rules/core/json";
import { matchChoice } from "@/lib/rules/core/legality";
import { pending } from "@/lib/rules/core/procedure";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { accepted, stop } from "../../core/refused";
import { happen } from "../../engine/happenings";
import { worldIn } from "../../engine/world";
import { ordersKey } from "../../store/orders";
import { seatsOf } from "../../store/parts";
import { openProcedure, rulesOf, stateOf, type ProcedureRow } from "../../store/procedures";
import { queuedKey } from "../../store/queued";
import type { MemberScope } from "../../store/scope";
import type { User } from "../../store/users";
import { DONE, query, verb } from "../verb";
import { rawCommand } from "./command";

export const seatPlace = z.object({ procedureId: id, seat: id });
export function ownSeat(
  user: User,
  { procedureId, seat }: z.infer<typeof seatPlace>,
): { scope: MemberScope; row: ProcedureRow } {
  const { scope, row } = openProcedure(user, procedureId, "player");
  if (!rulesOf(scope, row.kind).turns || !seatsOf(scope, row.state).includes(seat))
    stop("forbidden", "You can queue an action, or leave orders, only for your own seat in a battle.");
  return { scope, row };
}

function forecast(scope: MemberScope, row: ProcedureRow, seat: string): Choice[] {
  const rules = rulesOf(scope, row.kind);
  const state = stateOf(scope, row);
  if (pending(rules.status(state)).some((decision) => decision.seat === seat))
    stop("stale", "It is your turn now, so just play it.");
  return accepted(must(rules.turns).forecast(state, seat, worldIn(scope, row)));
}

export const readForecast = query(seatPlace, (user, input) => {
  const { scope, row } = ownSeat(user, input);
  return { offers: forecast(scope, row, input.seat).map(spellOut) };
});

/** A null command takes the queued one back. Nobody else is told of either. */
export const queueCommand = verb(
  seatPlace.extend({ command: rawCommand.nullable() }),
  (user, { command, ...input }) => {
    const { scope, row } = ownSeat(user, input);
    db().delete(queuedCommands).where(queuedKey(input)).run();
    if (command) {
      const { label } = accepted(matchChoice(forecast(scope, row, input.seat), command));
      db().delete(standingOrders).where(ordersKey(input)).run();
      db()
        .insert(queuedCommands)
        .values({ ...input, userId: user.id, label, command })
        .run();
    }
    happen({ type: "actionQueued", scope, row, userId: user.id });
    return DONE;
  },
);
