import { and, desc, eq, gte, lt, type SQL } from "drizzle-orm";
import * as z from "zod";
import { queuedCommands, steps } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import type { Sealed } from "@/lib/rules/core/procedure";
import { sealedThroughUndo } from "@/lib/rules/core/readied";
import { refuse } from "@/lib/rules/core/refusal";
import { plural } from "@/lib/rules/core/words";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { stop } from "../../core/refused";
import { checkHolds, syncClaims } from "../../engine/claims";
import { happen } from "../../engine/happenings";
import { takeBackNarration } from "../../engine/narration";
import { stopOrders } from "../../engine/orders";
import { writeInLog } from "../../engine/step";
import { syncWaits } from "../../engine/waits";
import { stateAfter } from "../../store/history";
import { runningOrders } from "../../store/orders";
import { demandHost, partIn, seatsOf } from "../../store/parts";
import { openProcedure, stateOf, type ProcedureRow } from "../../store/procedures";
import type { Scope } from "../../store/scope";
import { appendStep, logRows, type StepRow } from "../../store/steps";
import { DONE, verb } from "../verb";

const keptSteps = (row: ProcedureRow, more: SQL): SQL | undefined =>
  and(eq(steps.procedureId, row.id), eq(steps.kind, "step"), eq(steps.struck, false), more);

const lastStep = (row: ProcedureRow, more: SQL): StepRow | undefined =>
  db().select().from(steps).where(keptSteps(row, more)).orderBy(desc(steps.n)).get();

export const lastUndoable = (row: ProcedureRow): number | null =>
  row.outcome === null ? (lastStep(row, gte(steps.n, row.undoFloor + 1))?.n ?? null) : null;

const PAST_UNDO = refuse(
  "table.override",
  "That is past undoing, because its results are in the books. Reverse the ledger entries instead.",
);

/** Once for each seat: of the choices that the undo drops, and of readied ones that the undone steps had used up. */
function tellOfLosses(scope: Scope, row: ProcedureRow, from: number, dropped: Sealed[]): void {
  const undone = logRows(row.id, from).filter(({ struck }) => !struck);
  const readiers = [
    ...undone.flatMap(({ events }) => events.flatMap(({ spendsReadied }) => spendsReadied ?? [])),
    ...dropped.flatMap(({ seat, readiedAfter }) => (readiedAfter === undefined ? [] : seat)),
  ];
  for (const seat of new Set([...readiers, ...dropped.map((entry) => entry.seat)]))
    happen({ type: "sealedChoiceDropped", scope, row, seat, readied: readiers.includes(seat) });
}

/** Undoes step `from` and all after it. The undo is a new, visible step, which drops queued actions and most sealed choices. */
export const undoSteps = verb(z.object({ procedureId: id, from: z.int() }), (user, { procedureId, from }) => {
  const { scope, row } = openProcedure(user, procedureId, "player");
  demandHost(partIn(scope, row, stateOf(scope, row)));
  if (from <= row.undoFloor || row.outcome !== null)
    stop(row.undoFloor > 1 ? PAST_UNDO : refuse(null, "The set-up can't be undone."));
  if (!lastStep(row, eq(steps.n, from))) stop("stale", "That step has already been undone.");
  const state = stateAfter(row.id, must(lastStep(row, lt(steps.n, from)), "The earlier step").n);
  const { kept, dropped } = sealedThroughUndo(row.state, from);
  tellOfLosses(scope, row, from, dropped);
  const { changes } = db()
    .update(steps)
    .set({ struck: true })
    .where(keptSteps(row, gte(steps.n, from)))
    .run();
  const text = `${user.name} undid ${plural(changes, "step")}.`;
  if (row.takeBack) {
    happen({
      type: "takeBackAnswered",
      scope,
      row,
      askerId: row.takeBack.by,
      granted: from <= row.takeBack.step,
    });
  }
  appendStep(
    scope,
    row,
    { kind: "undo", text, state },
    {
      state: { ...state, sealed: kept },
      epoch: row.epoch + 1,
      takeBack: null,
      computerPaused: row.computerSeats.length > 0,
    },
  );
  takeBackNarration(scope, row, from);
  happen({ type: "stepsUndone", scope, row, from, text });
  const queued = db().delete(queuedCommands).where(eq(queuedCommands.procedureId, row.id)).returning().all();
  for (const { userId, label } of queued)
    happen({ type: "queuedActionDropped", scope, row, userId, label, why: text });
  for (const orders of runningOrders(row.id)) stopOrders(scope, row, orders, text);
  syncWaits(scope, row, true);
  checkHolds(scope, syncClaims(scope, row));
  return DONE;
});

/** Asks the referee to undo the asker's last step. */
export const askTakeBack = verb(z.object({ procedureId: id }), (user, { procedureId }) => {
  const { scope, row } = openProcedure(user, procedureId, "player");
  if (seatsOf(scope, row.state).length === 0)
    stop("forbidden", "Only someone who is playing here can ask for a take-back.");
  if (row.takeBack) stop("stale", "The GM has a take-back to answer already.");
  const mine = lastStep(row, eq(steps.byId, user.id));
  if (!mine || mine.n <= row.undoFloor) stop("invalid", "You have no step here that can be taken back.");
  const note = { kind: "note", text: `${user.name} asks to take back their last step.` } as const;
  writeInLog(scope, row, note, { takeBack: { by: user.id, step: mine.n } });
  happen({ type: "takeBackChanged", scope, row });
  return DONE;
});

export const declineTakeBack = verb(z.object({ procedureId: id }), (user, { procedureId }) => {
  const { scope, row } = openProcedure(user, procedureId, "player");
  demandHost(partIn(scope, row, stateOf(scope, row)));
  if (!row.takeBack) stop("stale", "Nobody is asking for a take-back now.");
  happen({ type: "takeBackAnswered", scope, row, askerId: row.takeBack.by, granted: false });
  writeInLog(scope, row, { kind: "note", text: `${user.name} lets the step stand.` }, { takeBack: null });
  return DONE;
});
