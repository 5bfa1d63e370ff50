import { and, desc, eq, isNotNull, isNull, lte } from "drizzle-orm";
import * as z from "zod";
import { procedures, steps } from "@/db/schema";
import { BATTLE } from "@/lib/rules/core/battle/define";
import type { Access } from "../campaigns/access";
import { gamePanels } from "../campaigns/pages";
import { db } from "../core/hall";
import { id } from "../core/ids";
import { found } from "../core/refused";
import { query } from "../core/verb";
import { factsOf } from "../world/facts";
import { logEntries, logRows, snapshotOf, type Snapshot } from "./snapshot";
import { standingOf } from "./standing";
import { mayWatch, openProcedure, procedureRow, rulesOf, stateOf, type ProcedureRow } from "./store";
import { waitsOf } from "./waits";

const LOG_PAGE = 50;

export const seatView = id.nullable().default(null);

export function latestSnapshot(
  access: Access,
  row: ProcedureRow,
  as: string | null = null,
  from?: number,
): Snapshot {
  const first = Math.max(1, from ?? row.lastStep - LOG_PAGE + 1);
  return snapshotOf(access, { row, from: first, steps: logRows(row.id, first), waits: waitsOf(row.id) }, as);
}

export const readProcedure = query(
  z.object({ procedureId: id, as: seatView }),
  (user, { procedureId, as }) => {
    const { access, row } = openProcedure(user, procedureId);
    return latestSnapshot(access, row, as);
  },
);

export const readProcedurePage = query(z.object({ procedureId: id }), (user, { procedureId }) => {
  const { access, row } = openProcedure(user, procedureId);
  const children = db()
    .select()
    .from(procedures)
    .where(eq(procedures.parentId, procedureId))
    .orderBy(desc(procedures.createdAt))
    .limit(20)
    .all();
  const parent = row.parentId ? procedureRow(row.parentId) : undefined;
  const tools = row.kind === BATTLE && row.outcome === null && row.sparrerId === null;
  return {
    campaignId: row.campaignId,
    snapshot: latestSnapshot(access, row),
    parent: parent && mayWatch(access, parent) ? { id: parent.id, title: parent.title } : null,
    // The newest stays once it is over, so that its result can be read.
    children: children
      .filter((child, index) => mayWatch(access, child) && (child.outcome === null || index === 0))
      .map((child) => latestSnapshot(access, child)),
    panels: tools ? gamePanels(access, "battle", { procedureId }) : [],
  };
});

export const readEarlierLog = query(
  z.object({ procedureId: id, as: seatView, before: z.coerce.number().int() }),
  (user, input) => {
    const { access, row } = openProcedure(user, input.procedureId);
    const { viewer } = standingOf(access, row, stateOf(access, row), input.as);
    return logEntries(access, row.kind, viewer, logRows(row.id, input.before - 4 * LOG_PAGE, input.before));
  },
);

/** One frame of a replay: what was stored at that step, never run again. */
export const readReplayFrame = query(z.object({ procedureId: id, frame: z.int().min(0) }), (user, input) => {
  const { access, row } = openProcedure(user, input.procedureId);
  const played = and(eq(steps.procedureId, row.id), eq(steps.kind, "step"), eq(steps.struck, false));
  const numbers = db().select({ n: steps.n }).from(steps).where(played).orderBy(steps.n).all();
  const frame = Math.min(input.frame, numbers.length - 1);
  const { n } = found(numbers[frame]);
  const stored = db()
    .select()
    .from(steps)
    .where(and(eq(steps.procedureId, row.id), lte(steps.n, n), isNotNull(steps.state)))
    .orderBy(desc(steps.n))
    .get();
  const state = stateOf(access, { kind: row.kind, state: found(stored?.state) });
  const { viewer } = standingOf(access, row, stateOf(access, row));
  return {
    id: row.id,
    campaignId: row.campaignId,
    kind: row.kind,
    title: row.title,
    frame,
    frames: numbers.length,
    view: rulesOf(access, row.kind).view(state, viewer, factsOf(access)),
    log: logEntries(access, row.kind, viewer, logRows(row.id, n - 7, n + 1)).filter((entry) => !entry.struck),
  };
});

export function openProcedureRows(access: Access): ProcedureRow[] {
  const open = and(eq(procedures.campaignId, access.campaign.id), isNull(procedures.outcome));
  return db()
    .select()
    .from(procedures)
    .where(open)
    .all()
    .filter((row) => mayWatch(access, row));
}
