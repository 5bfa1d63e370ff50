import type { Snapshot } from "@/lib/server/engine/snapshot";
import { keepDraft, keptDraft } from "../ui/kept-draft";

/** How far someone has watched a battle, in this browser. */
export interface Look {
  id: string;
  step: number;
  /** They left an action queued, so their next turn may be taken without them. */
  queued: boolean;
}

const BATTLES_KEPT = 50;

const looksOf = (userId: string): Look[] => keptDraft<Look[]>(`${userId}:looked`) ?? [];

export function lookAt({ id, step, queues }: Snapshot): Look {
  return { id, step, queued: queues.some(({ label }) => label !== null) };
}

export function lastLook(userId: string, id: string): Look | undefined {
  return looksOf(userId).find((look) => look.id === id);
}

export function keepLook(userId: string, look: Look): void {
  const others = looksOf(userId).filter(({ id }) => id !== look.id);
  keepDraft(`${userId}:looked`, [look, ...others].slice(0, BATTLES_KEPT));
}

export function lastTurnOf({ log }: Snapshot, name: string): number {
  return log.findLast(({ kind, by, struck }) => kind === "step" && by === name && !struck)?.n ?? 0;
}

/** The step after which things are news to this viewer. An onlooker who comes for the first time has missed nothing. */
export function newsAfter(snapshot: Snapshot, name: string, look?: Look): number {
  if (look?.queued) return look.step;
  // Turns that standing orders took are in the viewer's name, but they didn't see them.
  const [orders] = snapshot.orders;
  if (orders) return Math.max(orders.since, look?.step ?? 0);
  const known = Math.max(look?.step ?? 0, lastTurnOf(snapshot, name));
  const plays = snapshot.referee || snapshot.seats.some(({ mine }) => mine);
  return known || (plays ? 1 : snapshot.step);
}
