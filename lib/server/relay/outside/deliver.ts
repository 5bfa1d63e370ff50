import { and, desc, eq, isNotNull, lte, sql } from "drizzle-orm";
import { deliveries, notices, waits } from "@/db/schema";
import { db, hall, now } from "../../core/hall";
import { discordOrigin } from "../../core/outside";
import { isQuietFor } from "../../store/notice-settings";
import { peopleOf } from "../../store/scope";
import { makeChange } from "../relay";
import { forget, record } from "./record";
import type { Attempt, Delivery, Queue } from "./requests";
import { sendByWebhook, sendDirect, sendToChannel } from "./send-discord";
import { sendPush } from "./send-push";

const AT_ONCE = 20;

type Sender = (queue: Queue) => Promise<Attempt>;

/** Its notice has been seen on the site, as may happen during quiet hours. */
function wasRead({ userId, text, createdAt }: Delivery): boolean {
  const same = and(eq(notices.userId, String(userId)), eq(notices.text, text), lte(notices.at, createdAt));
  return Boolean(
    db()
      .select()
      .from(notices)
      .where(same)
      .orderBy(desc(sql`rowid`))
      .get()?.readAt,
  );
}

function isMoot(delivery: Delivery): boolean {
  const { procedureId, decision, userId, campaignId } = delivery;
  if (userId && !peopleOf(campaignId).some(({ id }) => id === userId)) return true;
  if (!procedureId || !decision) return userId !== null && wasRead(delivery);
  return !db()
    .select()
    .from(waits)
    .where(and(eq(waits.procedureId, procedureId), eq(waits.decision, decision)))
    .get();
}

/** A way that has no sender just now keeps its messages. */
function senders(send: typeof fetch): Partial<Record<Delivery["via"], Sender>> {
  const [origin, { bot }] = [discordOrigin(), hall()];
  return {
    push: (queue) => sendPush(queue, send),
    ...(origin && { webhook: (queue) => sendByWebhook(queue, origin, send) }),
    ...(bot &&
      bot.state !== "refused" && {
        channel: (queue) => sendToChannel(queue, bot),
        dm: (queue) => sendDirect(queue, bot),
      }),
  };
}

const placeOf = ({ via, endpoint, userId, campaignId }: Delivery): string =>
  `${via} ${endpoint ?? (via === "dm" ? userId : campaignId)}`;

/** What is due, by where it goes. A place that is being waited for gets nothing, so that order is kept. */
function dueQueues(): Queue[] {
  const pending = db()
    .select()
    .from(deliveries)
    .where(isNotNull(deliveries.dueAt))
    .orderBy(deliveries.id)
    .all();
  const isEarly = ({ dueAt }: Delivery): boolean => Number(dueAt) > now();
  // A call to act is early on purpose, and holds nothing else up.
  const blocked = new Set(pending.filter((each) => each.held && isEarly(each)).map(placeOf));
  const people = new Set(pending.flatMap(({ userId }) => userId ?? []));
  const resting = new Set([...people].filter((userId) => isQuietFor(userId, now())));
  const queues = new Map<string, Queue>();
  for (const each of pending) {
    const place = placeOf(each);
    if (isEarly(each) || blocked.has(place) || (each.userId && resting.has(each.userId))) continue;
    const queue = queues.get(place);
    if (queue) queue.push(each);
    else queues.set(place, [each]);
  }
  return [...queues.values()];
}

async function deliver(queue: Queue, sender: Sender): Promise<void> {
  const moot = new Set(queue.filter(isMoot));
  const [first, ...rest] = queue.filter((each) => !moot.has(each));
  if (moot.size > 0) makeChange(() => forget([...moot]));
  if (!first) return;
  const attempt = await sender([first, ...rest]);
  makeChange(() => record(attempt));
}

/** Sends one request to each place that has something due. It runs outside every turn's transaction. */
export async function deliverDue(send: typeof fetch = fetch): Promise<void> {
  const ready = senders(send);
  const work = dueQueues().flatMap((queue) => {
    const sender = ready[queue[0].via];
    return sender ? { queue, sender } : [];
  });
  await Promise.all(work.slice(0, AT_ONCE).map(({ queue, sender }) => deliver(queue, sender)));
}
