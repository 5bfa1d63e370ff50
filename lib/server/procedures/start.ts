import { and, count, eq, isNull } from "drizzle-orm";
import { procedures } from "@/db/schema";
import { BATTLE } from "@/lib/rules/core/battle/define";
import { runStart } from "@/lib/rules/core/run";
import type { Scope } from "../campaigns/access";
import { db, now } from "../core/hall";
import { LIMITS } from "../core/limits";
import { accepted, found, stop } from "../core/refused";
import { recordActivity } from "../inbox/tell";
import { announceInScene } from "../journal/store";
import { campaignChanged } from "../live/announce";
import { worldOf, type RecordedWorld } from "../world/world";
import { commitStep, noteInParent } from "./commit";
import { mayWatch, procedureRow, rulesOf, type ProcedureRow } from "./store";

interface Start extends Partial<Pick<ProcedureRow, "sparrerId" | "computerSeats">> {
  id: string;
  kind: string;
  setup: unknown;
  parentId?: string;
  sceneId?: string;
}

export function startProcedure(scope: Scope, start: Start, world: RecordedWorld = worldOf(scope)): void {
  const { id, kind, setup, parentId, sceneId, sparrerId, computerSeats } = start;
  const campaignId = scope.campaign.id;
  const open = and(eq(procedures.campaignId, campaignId), isNull(procedures.outcome));
  if ((db().select({ n: count() }).from(procedures).where(open).get()?.n ?? 0) >= LIMITS.openProcedures) {
    stop(
      `A campaign can have ${LIMITS.openProcedures} battles and requests open at once. Finish some first.`,
    );
  }
  if (parentId) found(procedureRow(parentId)?.campaignId === campaignId);
  const rules = rulesOf(scope, kind);
  const outcome = accepted(runStart(rules, setup, world));
  const title = rules.title(outcome.state);
  const secluded = rules.private === true || Boolean(sparrerId);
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
  if (sceneId) announceInScene(scope, sceneId, { body: title, procedureId: id });
  if (!secluded) noteInParent(scope, row, title);
  if (kind === BATTLE && !secluded)
    recordActivity(scope, `${rules.label} set up: ${title}`, { path: `p/${id}` });
  commitStep(scope, row, outcome, { rolls: world.rolls, command: null });
  const member = (personId: string) => found(scope.people.find((person) => person.id === personId));
  campaignChanged(campaignId, (person) => mayWatch({ ...scope, person: member(person.id) }, row));
}
