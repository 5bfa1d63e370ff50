import { and, count, eq, isNull } from "drizzle-orm";
import { procedures } from "@/db/schema";
import type { Effect } from "@/lib/rules/core/effect";
import { runStart } from "@/lib/rules/core/run";
import { db, now } from "../core/hall";
import { LIMITS } from "../core/limits";
import { accepted, found, stop } from "../core/refused";
import { sceneRow } from "../store/posts";
import { procedureRow, rulesOf, type ProcedureRow } from "../store/procedures";
import type { Scope } from "../store/scope";
import { happen } from "./happenings";
import { addLine, sceneOfWork } from "./posts";
import { noteInParent, storeStep, type StepEnd } from "./step";
import { showNewBattle } from "./table-view";
import type { RecordedWorld } from "./world";

export interface Start extends Partial<Pick<ProcedureRow, "sparrerId" | "computerSeats">> {
  id: string;
  kind: string;
  setup: unknown;
  parentId?: string;
  sceneId?: string;
}

/** Stores a new procedure with its first step, and returns the work that follows from that. */
export function storeProcedure(scope: Scope, start: Start, world: RecordedWorld): (Effect | StepEnd)[] {
  const { id, kind, setup, parentId, sparrerId } = start;
  const campaignId = scope.campaign.id;
  const running = and(eq(procedures.campaignId, campaignId), isNull(procedures.outcome));
  if ((db().select({ n: count() }).from(procedures).where(running).get()?.n ?? 0) >= LIMITS.openProcedures) {
    stop(
      "invalid",
      `A campaign can have ${LIMITS.openProcedures} battles and requests open at once. Finish some first.`,
    );
  }
  const parent = parentId ? procedureRow(parentId) : undefined;
  if (parentId) found(parent?.campaignId === campaignId);
  // What is begun beside a battle belongs to that battle's scene, while that is open.
  const beside = parent?.sceneId ? sceneRow(parent.sceneId) : undefined;
  const inherited = beside?.closedAt === null ? beside.id : undefined;
  const scene = sceneOfWork({ ...scope, sceneId: scope.sceneId ?? inherited }, start.sceneId);
  const sceneId = scene?.id;
  const rules = rulesOf(scope, kind);
  const outcome = accepted(runStart(rules, setup, { ...world, procedureId: id }));
  const title = rules.title(outcome.state);
  const computerSeats = start.computerSeats ?? rules.computer?.takes?.(outcome.state);
  const secluded =
    rules.private === true || Boolean(sparrerId) || scene?.gmOnly === true || beside?.gmOnly === true;
  const row = db()
    .insert(procedures)
    .values({
      ...{ id, campaignId, kind, title, parentId, sceneId, sparrerId, computerSeats },
      private: secluded,
      state: outcome.state,
      lastStep: 0,
      createdAt: now(),
      updatedAt: now(),
    })
    .returning()
    .get();
  addLine(scope, scene, { body: title, procedureId: id });
  if (!secluded) noteInParent(scope, row, title);
  happen({ type: "procedureStarted", scope, row });
  showNewBattle(scope, row);
  return storeStep(scope, row, outcome, { rolls: world.rolls, command: null });
}
