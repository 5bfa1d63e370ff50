import { and, desc, eq, inArray, like, lte, type SQL } from "drizzle-orm";
import * as z from "zod";
import { steps } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import type { Viewer } from "@/lib/rules/core/procedure";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { found } from "../../core/refused";
import { factsOf } from "../../engine/facts";
import { logEntries } from "../../engine/snapshot";
import { stateAfter } from "../../store/history";
import { partIn } from "../../store/parts";
import { openProcedure, rulesOf, stateOf, type ProcedureRow } from "../../store/procedures";
import type { MemberScope } from "../../store/scope";
import { logRows } from "../../store/steps";
import { query } from "../verb";
import { seatView } from "./read";

// All of this reads what was stored at a step. The rules are never run again.

const MOST_VIEWS = 12;

/** The rows of a log that have a state. Steps that were undone keep theirs. */
const withState = (row: ProcedureRow, more?: SQL): SQL | undefined =>
  and(eq(steps.procedureId, row.id), inArray(steps.kind, ["step", "undo"]), more);

const frameNumbers = (row: ProcedureRow): number[] =>
  db()
    .select({ n: steps.n })
    .from(steps)
    .where(withState(row))
    .orderBy(steps.n)
    .all()
    .map(({ n }) => n);

function viewAfter(scope: MemberScope, row: ProcedureRow, viewer: Viewer, n: number): unknown {
  const state = stateOf(scope, { kind: row.kind, state: stateAfter(row.id, n) });
  return rulesOf(scope, row.kind).view(state, viewer, factsOf(scope));
}

/** How things stood once each of these rows of the log was written, as this viewer may know it. */
export const readPastViews = query(
  z.object({ procedureId: id, as: seatView, steps: z.array(z.int().min(1)).min(1).max(MOST_VIEWS) }),
  (user, input) => {
    const { scope, row } = openProcedure(user, input.procedureId);
    const { viewer } = partIn(scope, row, stateOf(scope, row), input.as);
    return input.steps.map((step) => {
      const upTo = withState(row, lte(steps.n, step));
      const { n } = found(
        db().select({ n: steps.n }).from(steps).where(upTo).orderBy(desc(steps.n)).limit(1).get(),
      );
      return viewAfter(scope, row, viewer, n);
    });
  },
);

/** One frame of a replay: a step or an undo. Its log ends with that. */
export const readReplayFrame = query(z.object({ procedureId: id, frame: z.int().min(0) }), (user, input) => {
  const { scope, row } = openProcedure(user, input.procedureId);
  const numbers = frameNumbers(row);
  const frame = Math.min(input.frame, numbers.length - 1);
  const n = found(numbers[frame]);
  const { viewer } = partIn(scope, row, stateOf(scope, row));
  return {
    id: row.id,
    campaignId: row.campaignId,
    kind: row.kind,
    hasBoard: Boolean(rulesOf(scope, row.kind).board),
    title: row.title,
    frame,
    frames: numbers.length,
    view: viewAfter(scope, row, viewer, n),
    log: logEntries(scope, row.kind, viewer, logRows(row.id, n - 7, n + 1)),
  };
});

/** The headings of the log that still stand, such as its rounds, each with the frame that it comes in. */
export const readReplayChapters = query(z.object({ procedureId: id }), (user, { procedureId }) => {
  const { scope, row } = openProcedure(user, procedureId);
  const { viewer } = partIn(scope, row, stateOf(scope, row));
  const frames = new Map(frameNumbers(row).map((n, frame) => [n, frame]));
  const headed = withState(row, and(eq(steps.struck, false), like(steps.events, '%"heading":true%')));
  const rows = db().select().from(steps).where(headed).orderBy(steps.n).all();
  return logEntries(scope, row.kind, viewer, rows).flatMap(({ n, lines }) => {
    const heading = lines.findLast((line) => line.heading);
    return heading ? { title: heading.text, frame: must(frames.get(n)) } : [];
  });
});
