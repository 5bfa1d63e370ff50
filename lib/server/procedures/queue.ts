import { and, eq, type SQL } from "drizzle-orm";
import * as z from "zod";
import { queuedCommands, waits } from "@/db/schema";
import { BATTLE } from "@/lib/rules/core/battle/define";
import type { BattleState } from "@/lib/rules/core/battle/types";
import { spellOut, type Choice } from "@/lib/rules/core/choice";
import { must } from "@/lib/rules/core/json";
import { matchChoice } from "@/lib/rules/core/legality";
import { pending } from "@/lib/rules/core/procedure";
import { isRefusal, refuse } from "@/lib/rules/core/refusal";
import { findChoice, runChoice } from "@/lib/rules/core/run";
import { forecastChoices } from "@/lib/rules/play/forecast";
import type { Access, Scope } from "../campaigns/access";
import { db } from "../core/hall";
import { id } from "../core/ids";
import { accepted, stop } from "../core/refused";
import { DONE, query, verb, type User } from "../core/verb";
import { notify } from "../inbox/tell";
import { worldOf } from "../world/world";
import { rawCommand } from "./command";
import { commitStep } from "./commit";
import { publish } from "./publish";
import { seatsOf } from "./standing";
import { openProcedure, procedureRow, stateOf, type ProcedureRow } from "./store";

type Queued = typeof queuedCommands.$inferSelect;

const place = z.object({ procedureId: id, seat: id });
const keyOf = ({ procedureId, seat }: z.infer<typeof place>): SQL | undefined =>
  and(eq(queuedCommands.procedureId, procedureId), eq(queuedCommands.seat, seat));

function ownSeat(
  user: User,
  { procedureId, seat }: z.infer<typeof place>,
): { access: Access; row: ProcedureRow } {
  const { access, row } = openProcedure(user, procedureId, "player");
  if (row.kind !== BATTLE || !seatsOf(access, row.state).includes(seat))
    stop("You can queue an action only for your own seat in a battle.");
  return { access, row };
}

function forecast(access: Access, row: ProcedureRow, seat: string): Choice[] {
  const { battle } = access.game;
  const state = stateOf(access, row) as BattleState;
  if (pending(battle.status(state)).some((decision) => decision.seat === seat))
    stop("It is your turn now, so just play it.");
  return accepted(forecastChoices(battle, state, seat, worldOf(access)));
}

export const readForecast = query(place, (user, input) => {
  const { access, row } = ownSeat(user, input);
  return { offers: forecast(access, row, input.seat).map(spellOut) };
});

/** A null command takes the queued one back. Nobody else is told of either. */
export const queueCommand = verb(
  place.extend({ command: rawCommand.nullable() }),
  (user, { command, ...input }) => {
    const { access, row } = ownSeat(user, input);
    db().delete(queuedCommands).where(keyOf(input)).run();
    if (command) {
      const { label } = accepted(matchChoice(forecast(access, row, input.seat), command));
      db()
        .insert(queuedCommands)
        .values({ ...input, userId: user.id, label, command })
        .run();
    }
    publish(access, row, row.lastStep + 1, [user.id]);
    return DONE;
  },
);

/** The queued commands whose seat is now waited for. */
export function dueCommands(): { queued: Queued; campaignId: string }[] {
  return db()
    .selectDistinct({ queued: queuedCommands, campaignId: waits.campaignId })
    .from(queuedCommands)
    .innerJoin(
      waits,
      and(eq(waits.procedureId, queuedCommands.procedureId), eq(waits.seat, queuedCommands.seat)),
    )
    .all();
}

/** Plays it if it is still legal. Otherwise its player is told, and nothing is played. */
export function playQueued(scope: Scope, queued: Queued): void {
  const { seat, command, userId, label } = queued;
  const row = must(procedureRow(queued.procedureId));
  const person = scope.people.find((each) => each.id === userId);
  db().delete(queuedCommands).where(keyOf(queued)).run();
  if (!person || !seatsOf({ ...scope, person }, row.state).includes(seat)) return;
  const { battle } = scope.game;
  const state = stateOf(scope, row) as BattleState;
  const world = worldOf(scope);
  const choice =
    state.phase === "fight"
      ? findChoice(battle, state, { seats: [seat], gm: false }, command, world)
      : refuse(null, "The fight isn't on.");
  const outcome = isRefusal(choice) ? choice : runChoice(battle, state, choice, command, world);
  if (!isRefusal(outcome))
    return commitStep({ ...scope, person }, row, outcome, { command, rolls: world.rolls, seat });
  notify(
    scope,
    [userId],
    `Your queued “${label}” in “${row.title}” wasn't played. ${outcome.refused}`,
    `p/${row.id}`,
  );
  publish(scope, row, row.lastStep + 1, [userId]);
}
