import { and, eq, inArray, isNotNull } from "drizzle-orm";
import { deliveries, pushSubscriptions, waits, webhooks } from "@/db/schema";
import { isGm } from "@/lib/rules/core/people";
import { db, now } from "../../core/hall";
import { MINUTE } from "../../core/limits";
import { peopleOf } from "../../store/scope";
import { makeChange } from "../relay";
import { sendCampaign } from "../streams/send";
import { discordRequest, pushRequest, type Delivery, type Outgoing } from "./requests";

/** The waits before each new try. After the last, a message is given up. */
const RETRY_MINUTES = [0.5, 2, 10, 60, 360];
const TIMEOUT_MS = 10_000;
const AT_ONCE = 20;

type Answer =
  | { kind: "sent" }
  | { kind: "wait"; milliseconds: number }
  | { kind: "retry" | "refused" | "gone"; failure: string };

async function post({ url, headers, body }: Outgoing, send: typeof fetch): Promise<Answer> {
  try {
    const response = await send(url, {
      method: "POST",
      headers,
      body,
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { status } = response;
    const text = await response.text();
    if (response.ok) return { kind: "sent" };
    if (status === 429) {
      const seconds =
        Number(/"retry_after": ?([\d.]+)/.exec(text)?.[1] ?? response.headers.get("Retry-After")) || 60;
      return { kind: "wait", milliseconds: Math.ceil(Math.min(seconds, 3600) * 1000) };
    }
    if (status === 404 || status === 410) return { kind: "gone", failure: "The address no longer exists." };
    return {
      kind: status >= 500 ? "retry" : "refused",
      failure: `The service answered with status ${status}.`,
    };
  } catch {
    return { kind: "retry", failure: "The service couldn't be reached." };
  }
}

function record(carried: Delivery[], answer: Answer): void {
  const [first] = carried;
  if (!first) return;
  const these = inArray(
    deliveries.id,
    carried.map(({ id }) => id),
  );
  if (answer.kind === "sent") return void db().delete(deliveries).where(these).run();
  if (answer.kind === "wait")
    return void db()
      .update(deliveries)
      .set({ dueAt: now() + answer.milliseconds })
      .where(these)
      .run();
  const minutes = answer.kind === "retry" ? RETRY_MINUTES[first.attempts] : undefined;
  const dueAt = minutes === undefined ? null : now() + minutes * MINUTE;
  db()
    .update(deliveries)
    .set({ dueAt, attempts: first.attempts + 1, failure: answer.failure })
    .where(these)
    .run();
  sendCampaign(first.campaignId, peopleOf(first.campaignId).filter(isGm));
  if (answer.kind !== "gone") return;
  if (first.endpoint)
    db().delete(pushSubscriptions).where(eq(pushSubscriptions.endpoint, first.endpoint)).run();
  else db().update(webhooks).set({ gone: true }).where(eq(webhooks.campaignId, first.campaignId)).run();
}

function isMoot({ procedureId, decision, userId, campaignId }: Delivery): boolean {
  if (userId && !peopleOf(campaignId).some(({ id }) => id === userId)) return true;
  if (!procedureId || !decision) return false;
  return !db()
    .select()
    .from(waits)
    .where(and(eq(waits.procedureId, procedureId), eq(waits.decision, decision)))
    .get();
}

/** What is due, by where it goes. A place that is being waited for gets nothing, so that order is kept. */
function dueQueues(): Delivery[][] {
  const queues = new Map<string, Delivery[]>();
  const blocked = new Set<string>();
  for (const each of db()
    .select()
    .from(deliveries)
    .where(isNotNull(deliveries.dueAt))
    .orderBy(deliveries.id)
    .all()) {
    const place = each.endpoint ?? each.campaignId;
    const early = Number(each.dueAt) > now();
    // A call to act is held back on purpose, and holds nothing else up.
    if (early && (each.decision === null || each.attempts > 0)) blocked.add(place);
    if (early || blocked.has(place)) continue;
    if (!queues.has(place)) queues.set(place, []);
    queues.get(place)?.push(each);
  }
  return [...queues.values()].slice(0, AT_ONCE);
}

async function deliver(queue: Delivery[], send: typeof fetch): Promise<void> {
  const moot = queue.filter(isMoot);
  const [first, ...rest] = queue.filter((each) => !moot.includes(each));
  if (moot.length > 0) makeChange(() => record(moot, { kind: "sent" }));
  if (!first) return;
  let request: Outgoing | null;
  try {
    request = first.endpoint ? pushRequest(first) : discordRequest([first, ...rest]);
  } catch {
    return makeChange(() => record([first], { kind: "refused", failure: "The device's key can't be used." }));
  }
  const answer: Answer = request ? await post(request, send) : { kind: "sent" };
  makeChange(() => record(request?.carried ?? [first, ...rest], answer));
}

/** Sends one request to each place that has something due. It runs outside every turn's transaction. */
export async function deliverDue(send: typeof fetch = fetch): Promise<void> {
  await Promise.all(dueQueues().map((queue) => deliver(queue, send)));
}
