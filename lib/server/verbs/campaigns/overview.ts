import { and, desc, eq, isNotNull, sql } from "drizzle-orm";
import * as z from "zod";
import { activity, sheets } from "@/db/schema";
import type { CalendarEntry } from "@/lib/rules/core/game";
import { must } from "@/lib/rules/core/json";
import { isGm } from "@/lib/rules/core/people";
import { contained } from "../../core/contained";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { paged, pageNumber } from "../../core/paging";
import { factsOf } from "../../engine/facts";
import { latestSnapshot } from "../../engine/snapshot";
import { byUrgency, tasksIn } from "../../relay/tasks";
import { liveInvites } from "../../store/invites";
import { mayOpen, sceneRow } from "../../store/posts";
import { rulesOf, openProcedureRows } from "../../store/procedures";
import { sceneWaitsIn } from "../../store/scene-waits";
import { enter, namer, type MemberScope } from "../../store/scope";
import { sheetRow, visibleSheets } from "../../store/sheets";
import { deliveryStatus } from "../notices/discord";
import { runningBattles, runningItem } from "../procedures/battles";
import { approvalsOf } from "../sheets/approvals";
import { tileOf } from "../sheets/list";
import { query } from "../verb";
import { gamePanels } from "./pages";

const PARTY_SHOWN = 12;
const ANSWERED_IN_PLACE = 10;

// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- a query builder
export function activityRows(scope: MemberScope) {
  const visible = and(
    eq(activity.campaignId, scope.campaign.id),
    isGm(scope.person) ? undefined : eq(activity.gmOnly, false),
  );
  return db()
    .select({ id: activity.id, text: activity.text, path: activity.path, at: activity.at })
    .from(activity)
    .where(visible)
    .orderBy(desc(sql`rowid`));
}

export const readActivity = query(
  z.object({ campaignId: id, page: pageNumber }),
  (user, { campaignId, page }) => paged(page, activityRows(enter(user, campaignId)), (row) => row),
);

/** The running clocks of turns and of posts, soonest first. */
function deadlinesIn(scope: MemberScope, open = openProcedureRows(scope)): CalendarEntry[] {
  const clocks = open.map(runningItem).flatMap(({ id: key, title, waiting }) =>
    // One with several decisions to make has one deadline.
    waiting.flatMap(({ who, dueAt }, index) =>
      dueAt && waiting.findIndex((each) => each.who === who && each.dueAt === dueAt) === index
        ? { id: `${key}-${index}`, at: dueAt, title: `${title}: ${who}'s deadline` }
        : [],
    ),
  );
  const posts = sceneWaitsIn(scope).flatMap(({ wait: { sceneId, userId, dueAt }, title }) =>
    dueAt && mayOpen(scope.person, must(sceneRow(sceneId)))
      ? { id: `${sceneId}-${userId}`, at: dueAt, title: `${title}: ${namer(scope)(userId)}'s deadline` }
      : [],
  );
  return [...clocks, ...posts].toSorted((a, b) => a.at - b.at);
}

/** Deadlines and the game's own dates, soonest first. */
export function comingDates(scope: MemberScope, deadlines = deadlinesIn(scope)): CalendarEntry[] {
  const own = contained(scope.campaign.id, () => scope.game.calendar?.(factsOf(scope)));
  return [...deadlines, ...(own ?? [])].toSorted((a, b) => a.at - b.at);
}

/** The campaign's front page, which for a GM is the dashboard. */
export const readOverview = query(z.object({ campaignId: id }), (user, { campaignId }) => {
  const scope = enter(user, campaignId);
  const { person, game } = scope;
  const tasks = tasksIn(scope).toSorted(byUrgency);
  const open = openProcedureRows(scope);
  const inPlace = tasks.filter((task) => task.kind !== "turn").slice(0, ANSWERED_IN_PLACE);
  // One that can't be read stays a task, which leads to its own page.
  const decisions = inPlace
    .flatMap((task) => open.filter((row) => row.id === task.key))
    .flatMap((row) => contained(row.id, () => latestSnapshot(scope, row)) ?? []);
  const approvals = approvalsOf(
    scope,
    inPlace.flatMap((task) => (task.kind === "sheet" ? must(sheetRow(task.key)) : [])),
  );
  const answered = new Set([...decisions, ...approvals.map(({ tile }) => tile)].map((each) => each.id));
  const party = db()
    .select()
    .from(sheets)
    .where(
      and(
        visibleSheets(campaignId, person),
        isNotNull(sheets.ownerId),
        sql`${sheets.status} not in ('retired', 'dead')`,
      ),
    )
    .orderBy(sql`${sheets.ownerId} is not ${user.id}`, sql`rowid`)
    .limit(PARTY_SHOWN + 1)
    .all();
  const battles = runningBattles(scope, open);
  const others = open
    .filter((row) => !rulesOf(scope, row.kind).board && !answered.has(row.id))
    .map(runningItem);
  const starter = must(game.sheetKinds[0]);
  const deadlines = deadlinesIn(scope, open);
  return {
    tasks: tasks.filter((task) => !answered.has(task.key)),
    decisions,
    approvals,
    failures: isGm(person) ? deliveryStatus(scope).failures.slice(0, 2) : [],
    battles,
    others,
    party: party.slice(0, PARTY_SHOWN).map((row) => tileOf(scope, row)),
    moreParty: party.length > PARTY_SHOWN,
    dates: comingDates(scope, deadlines).slice(0, 8),
    /** Without the game's own dates, which its panels show. */
    deadlines: deadlines.slice(0, 8),
    activity: activityRows(scope).limit(8).all(),
    panels: gamePanels(scope, "overview"),
    /** First steps: a link to invite with, or a character to make. */
    invite:
      isGm(person) && scope.people.length === 1
        ? (liveInvites(campaignId).find(({ role }) => role === "player")?.token ?? null)
        : null,
    starter:
      person.role === "player" && !party.some((row) => row.ownerId === user.id)
        ? { id: starter.id, label: starter.label }
        : null,
  };
});
