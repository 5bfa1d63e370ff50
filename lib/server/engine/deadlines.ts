import { waits } from "@/db/schema";
import { must } from "@/lib/rules/core/json";
import { pending } from "@/lib/rules/core/procedure";
import { runTimeout } from "@/lib/rules/core/run";
import { db, now } from "../core/hall";
import { accepted } from "../core/refused";
import { procedureRow, rulesOf, stateOf, type ProcedureRow } from "../store/procedures";
import type { Scope } from "../store/scope";
import { waitKey, waitsOf, type Wait } from "../store/waits";
import { commitStep } from "./commit";
import { playForSeat } from "./computer";
import { happen } from "./happenings";
import { worldIn } from "./world";

export function warn(scope: Scope, wait: Wait): void {
  db().update(waits).set({ warnAt: null }).where(waitKey(wait)).run();
  happen({ type: "deadlineNear", scope, row: must(procedureRow(wait.procedureId)), wait });
}

function playWholeTurn(
  scope: Scope,
  row: ProcedureRow,
  { decision, seat }: Pick<Wait, "decision" | "seat">,
): void {
  const rules = rulesOf(scope, row.kind);
  playForSeat(scope, row, decision);
  const rest = pending(rules.status(stateOf(scope, row))).find((each) => each.seat === seat && each.sameTurn);
  if (rest && rest.id !== decision) playWholeTurn(scope, row, { decision: rest.id, seat });
}

/** All of a procedure's decisions that are overdue run out together. */
export function runOut(scope: Scope, procedureId: string): void {
  const row = must(procedureRow(procedureId));
  const late = waitsOf(procedureId).filter((wait) => wait.dueAt !== null && wait.dueAt <= now());
  for (const wait of late) db().update(waits).set({ dueAt: null, warnAt: null }).where(waitKey(wait)).run();
  const stillLate = (): ReturnType<typeof pending> =>
    pending(rulesOf(scope, row.kind).status(stateOf(scope, row))).filter(({ id }) =>
      late.some((wait) => wait.decision === id),
    );
  const routine = stillLate().flatMap(({ id, clock }) => (clock?.routine ? id : []));
  const ownClock = stillLate().some((decision) => decision.clock);
  for (const wait of ownClock ? [] : late) {
    const allowed = scope.people.find(({ id }) => id === wait.userId)?.computerStandsIn;
    if (allowed && !stillLate().some(({ id, personal }) => personal && id === wait.decision))
      playWholeTurn(scope, row, wait);
  }
  const decisions = stillLate();
  if (decisions.length > 0 && (ownClock || scope.campaign.whenLate === "skip")) {
    const world = worldIn(scope, row);
    const outcome = accepted(runTimeout(rulesOf(scope, row.kind), stateOf(scope, row), decisions, world));
    commitStep(scope, row, outcome, { command: null, rolls: world.rolls });
  }
  for (const wait of late)
    if (!routine.includes(wait.decision)) happen({ type: "deadlineMissed", scope, row, wait });
}
