import { and, desc, eq, isNotNull, isNull } from "drizzle-orm";
import * as z from "zod";
import { procedures } from "@/db/schema";
import { boardOf } from "@/lib/rules/core/battle/board";
import { BATTLE } from "@/lib/rules/core/battle/define";
import { isGm } from "@/lib/rules/core/people";
import { contained } from "../../core/contained";
import { db } from "../../core/hall";
import { id, newId } from "../../core/ids";
import { paged, pageNumber } from "../../core/paging";
import { parse } from "../../core/parse";
import { stop } from "../../core/refused";
import { startProcedure } from "../../engine/commit";
import { factsOf } from "../../engine/facts";
import { inScene } from "../../engine/posts";
import { openProcedureRows, type ProcedureRow } from "../../store/procedures";
import { enter, type MemberScope } from "../../store/scope";
import { approvedSheets } from "../../store/sheets";
import { waitsOf } from "../../store/waits";
import { gamePanels } from "../campaigns/pages";
import { tileOf } from "../sheets/list";
import { query, verb } from "../verb";

export const startBattle = verb(
  z.object({ campaignId: id, setup: z.unknown(), sceneId: id.optional() }),
  (user, input) => {
    const scope = inScene(enter(user, input.campaignId, "gm"), input.sceneId);
    const { battle } = scope.game;
    const setup = parse(battle.setup, input.setup);
    const problem = battle.rules.board?.vetSetup?.(setup, factsOf(scope));
    if (problem) stop(problem);
    const procedureId = newId();
    startProcedure(scope, { id: procedureId, kind: BATTLE, setup });
    return { procedureId };
  },
);

export const readBattleSetup = query(z.object({ campaignId: id }), (user, { campaignId }) => {
  const scope = enter(user, campaignId, "gm");
  const { rules, label } = scope.game.battle;
  const board = boardOf(rules);
  const facts = factsOf(scope);
  return {
    label,
    layout: board.quickLayout(),
    placements: Array.from({ length: 12 }, (_, side) => board.quickPlacement(side)),
    layoutData: gamePanels(scope, "setup")[0]?.data ?? null,
    sheets: approvedSheets(scope, rules.sheetKinds).map((row) => ({
      ...tileOf(scope, row),
      engaged: facts.engagedIn(row.id) !== undefined,
    })),
  };
});

export interface RunningItem {
  id: string;
  title: string;
  updatedAt: number;
  waiting: { who: string; prompt: string; since: number; dueAt: number | null }[];
}

export function runningItem(row: ProcedureRow): RunningItem {
  const waiting = waitsOf(row.id).map(({ seat, computer, prompt, since, dueAt }) => {
    const who = computer
      ? "the computer"
      : (contained(row.id, () => row.state.seats.find((each) => each.id === seat)?.name) ?? "the GM");
    return { who, prompt, since, dueAt };
  });
  return { id: row.id, title: row.title, updatedAt: row.updatedAt, waiting };
}

export function runningBattles(scope: MemberScope, rows = openProcedureRows(scope)): RunningItem[] {
  return rows
    .filter((row) => row.kind === BATTLE && (row.sparrerId === null || row.sparrerId === scope.person.id))
    .toSorted((a, b) => b.updatedAt - a.updatedAt)
    .map(runningItem);
}

export const listBattles = query(
  z.object({ campaignId: id, page: pageNumber }),
  (user, { campaignId, page }) => {
    const scope = enter(user, campaignId);
    const over = and(
      isNotNull(procedures.outcome),
      isNull(procedures.sparrerId),
      isGm(scope.person) ? undefined : eq(procedures.private, false),
    );
    const rows = db()
      .select({
        id: procedures.id,
        title: procedures.title,
        outcome: procedures.outcome,
        at: procedures.updatedAt,
      })
      .from(procedures)
      .where(and(eq(procedures.campaignId, campaignId), eq(procedures.kind, BATTLE), over))
      .orderBy(desc(procedures.createdAt));
    return {
      label: scope.game.battle.label,
      running: runningBattles(scope),
      sparrers: approvedSheets(scope, scope.game.battle.rules.sheetKinds, user.id).map(({ id, name }) => ({
        id,
        name,
      })),
      finished: paged(page, rows, (row) => row),
    };
  },
);
