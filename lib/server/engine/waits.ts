import { and, eq } from "drizzle-orm";
import { waits } from "@/db/schema";
import { sameJson } from "@/lib/rules/core/json";
import { pending, type Decision } from "@/lib/rules/core/procedure";
import { now } from "../core/hall";
import { insertRow, placeholder, prepared } from "../core/prepared";
import { understudyOf } from "../store/guides";
import { allOpenRows, rulesOf, stateOf, type ProcedureRow } from "../store/procedures";
import { scopeOf, type Scope } from "../store/scope";
import { waitsOf, type Wait } from "../store/waits";
import { happen } from "./happenings";
import { REMINDER_SHARE, restartSceneClocks } from "./scene-waits";

type Timing = Pick<Wait, "seconds" | "dueAt" | "warnAt" | "pausedWithLeft">;

const removeWait = prepared((database) =>
  database
    .delete(waits)
    .where(
      and(eq(waits.procedureId, placeholder("procedureId")), eq(waits.decision, placeholder("decision"))),
    ),
);

function clockFor(
  scope: Scope,
  row: ProcedureRow,
  decision: Decision,
  userId: string | null,
): Decision["clock"] {
  if (row.sparrerId) return undefined;
  const seconds = scope.campaign.turnHours * 3600;
  const applies = seconds > 0 && rulesOf(scope, row.kind).turns !== undefined && userId !== null;
  return decision.clock ?? (applies ? { seconds, warnSeconds: seconds * REMINDER_SHARE } : undefined);
}

function timing(clock: Decision["clock"], before: Timing | undefined): Timing {
  if (!clock) return { seconds: 0, dueAt: null, warnAt: null, pausedWithLeft: null };
  const { seconds, warnSeconds, paused = false } = clock;
  const same = before?.seconds === seconds ? before : undefined;
  if (same && paused === (same.pausedWithLeft !== null)) {
    return { seconds, dueAt: same.dueAt, warnAt: same.warnAt, pausedWithLeft: same.pausedWithLeft };
  }
  const left = same ? (same.pausedWithLeft ?? Math.max(0, (same.dueAt ?? 0) - now())) : seconds * 1000;
  if (paused) return { seconds, dueAt: null, warnAt: null, pausedWithLeft: left };
  const dueAt = now() + left;
  return {
    seconds,
    dueAt,
    warnAt: warnSeconds > 0 ? dueAt - warnSeconds * 1000 : null,
    pausedWithLeft: null,
  };
}

/** Keeps the inbox and the clocks in step with what the procedure waits for. `afresh` restarts every clock. */
export function syncWaits(scope: Scope, row: ProcedureRow, afresh = false): void {
  const state = stateOf(scope, row);
  const before = waitsOf(row.id);
  const rules = rulesOf(scope, row.kind);
  const understudy = rules.computer && understudyOf(scope);
  const after = pending(rules.status(state)).map((decision): Wait => {
    const old = afresh ? undefined : before.find((wait) => wait.decision === decision.id);
    const earlier =
      decision.sameTurn && !afresh ? before.find(({ seat }) => seat === decision.seat) : undefined;
    const userId = state.seats.find((seat) => seat.id === decision.seat)?.holder ?? null;
    const computer =
      (decision.seat === null ? row.sparrerId !== null : row.computerSeats.includes(decision.seat)) ||
      (userId === null ? understudy?.role === "gm" : userId === understudy?.id);
    return {
      procedureId: row.id,
      decision: decision.id,
      campaignId: row.campaignId,
      seat: decision.seat,
      userId: userId ?? row.sparrerId,
      prompt: decision.prompt,
      since: old?.since ?? now(),
      computer: computer && !row.computerPaused,
      ...timing(clockFor(scope, row, decision, userId), old ?? earlier),
    };
  });
  const gone = before.filter((wait) => !after.some((each) => sameJson(each, wait)));
  const fresh = after.filter((wait) => !before.some((each) => sameJson(each, wait)));
  for (const wait of gone) removeWait().run(wait);
  for (const wait of fresh) insertRow(waits, wait);
  const begun = fresh.filter((wait) => afresh || !before.some((old) => old.decision === wait.decision));
  happen({ type: "waitsChanged", scope, row, changed: [...gone, ...fresh], begun });
}

export function restartTurnClocks(scope: Scope): void {
  restartSceneClocks(scope);
  for (const row of allOpenRows(scope)) {
    syncWaits(scope, row);
    happen({ type: "clocksReset", scope, row });
  }
}

/** Follows any change to the members. `before` was entered before it. */
export function reseat(before: Scope): void {
  const scope = { ...scopeOf(before.campaign.id), person: before.person };
  for (const row of allOpenRows(scope)) happen({ type: "partsChanged", scope, row, before });
}
