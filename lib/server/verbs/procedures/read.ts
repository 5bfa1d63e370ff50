import { desc, eq } from "drizzle-orm";
import * as z from "zod";
import { procedures } from "@/db/schema";
import { offerKey, spellOut } from "@/lib/rules/core/choice";
import { isGm } from "@/lib/rules/core/people";
import { contained } from "../../core/contained";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { stop } from "../../core/refused";
import { factsOf } from "../../engine/facts";
import { latestSnapshot, LOG_PAGE, logEntries } from "../../engine/snapshot";
import { partIn } from "../../store/parts";
import { mayOpen, sceneRow } from "../../store/posts";
import { mayWatch, openProcedure, procedureRow, rulesOf, stateOf } from "../../store/procedures";
import { logRows } from "../../store/steps";
import { gamePanels } from "../campaigns/pages";
import { query } from "../verb";
import { lastUndoable } from "./undo";

export const seatView = id.nullable().default(null);

const asSeen = z.object({ procedureId: id, as: seatView });

export const readProcedure = query(asSeen, (user, { procedureId, as }) => {
  const { scope, row } = openProcedure(user, procedureId);
  return latestSnapshot(scope, row, { reader: "program", as });
});

export const readProcedureForPage = query(asSeen, (user, { procedureId, as }) => {
  const { scope, row } = openProcedure(user, procedureId);
  return latestSnapshot(scope, row, { reader: "page", as });
});

/** One offer with its fields, for a page that was sent it without. */
export const readOffer = query(asSeen.extend({ offer: z.string() }), (user, { procedureId, as, offer }) => {
  const { scope, row } = openProcedure(user, procedureId, "player");
  const [rules, state] = [rulesOf(scope, row.kind), stateOf(scope, row)];
  const view = rules.view(state, partIn(scope, row, state, as).viewer, factsOf(scope));
  const choice = rules.choices(view).find((each) => offerKey(each) === offer);
  return spellOut(choice ?? stop("stale", "That choice is out of date: play has moved on since you saw it."));
});

export const readProcedurePage = query(z.object({ procedureId: id }), (user, { procedureId }) => {
  const { scope, row } = openProcedure(user, procedureId);
  const children = db()
    .select()
    .from(procedures)
    .where(eq(procedures.parentId, procedureId))
    .orderBy(desc(procedures.createdAt))
    .limit(20)
    .all();
  const parent = row.parentId ? procedureRow(row.parentId) : undefined;
  const tools = rulesOf(scope, row.kind).board && row.outcome === null && row.sparrerId === null;
  const scene = row.sceneId ? sceneRow(row.sceneId) : undefined;
  const ended = rulesOf(scope, row.kind).board && row.outcome !== null && row.sparrerId === null;
  const snapshot = contained(row.id, () => latestSnapshot(scope, row));
  return {
    campaignId: row.campaignId,
    title: row.title,
    snapshot,
    /** Where it can't be shown, the step that a GM may undo to get back to a state that can. */
    undoFrom: !snapshot && isGm(scope.person) ? lastUndoable(row) : null,
    parent: parent && mayWatch(scope, parent) ? { id: parent.id, title: parent.title } : null,
    scene: scene && mayOpen(scope.person, scene) ? { id: scene.id, title: scene.title } : null,
    // The newest stays once it is over, so that its result can be read.
    children: children
      .filter((child, index) => mayWatch(scope, child) && (child.outcome === null || index === 0))
      .flatMap((child) => contained(child.id, () => latestSnapshot(scope, child)) ?? []),
    panels: tools || ended ? gamePanels(scope, tools ? "battle" : "afterBattle", { procedureId }) : [],
  };
});

export const readEarlierLog = query(
  z.object({ procedureId: id, as: seatView, before: z.coerce.number().int() }),
  (user, input) => {
    const { scope, row } = openProcedure(user, input.procedureId);
    const { viewer } = partIn(scope, row, stateOf(scope, row), input.as);
    return logEntries(scope, row.kind, viewer, logRows(row.id, input.before - 4 * LOG_PAGE, input.before));
  },
);
