import { and, eq, inArray, isNotNull } from "drizzle-orm";
import { deliveries, discordChannels, discordLinks, pushSubscriptions, webhooks } from "@/db/schema";
import { isGm } from "@/lib/rules/core/people";
import { answering } from "../../core/answering";
import { isRefusal } from "@/lib/rules/core/refusal";
import { db, now } from "../../core/hall";
import { MINUTE } from "../../core/limits";
import type { Answer } from "../../core/outside";
import { tieOf } from "../../store/discord";
import { procedureRow } from "../../store/procedures";
import { peopleOf, scopeOf } from "../../store/scope";
import { sendCampaign } from "../streams/send";
import { enqueueDiscord, enqueuePersonal } from "./enqueue";
import type { Attempt, Delivery } from "./requests";
import { wayTo } from "./ways";

/** The waits before each new try. After the last, a message is given up. */
const RETRY_MINUTES = [0.5, 2, 10, 60, 360];

const tellGms = (campaignId: string): void => sendCampaign(campaignId, peopleOf(campaignId).filter(isGm));

/** Keeps what the GM is shown of a webhook or a channel in step with its last answer. */
export function noteAnswer(via: "webhook" | "channel", campaignId: string, answer: Answer): void {
  if (answer.kind === "wait") return;
  const table = via === "webhook" ? webhooks : discordChannels;
  const here = eq(table.campaignId, campaignId);
  const before = via === "webhook" ? db().select().from(webhooks).where(here).get() : tieOf(campaignId);
  if (!before || before.gone) return;
  const problem = answer.kind === "sent" ? null : answer.failure;
  if (problem === before.problem && !("untried" in before && before.untried)) return;
  const change = { problem, gone: answer.kind === "gone" };
  if (via === "webhook")
    db()
      .update(webhooks)
      .set({ ...change, untried: false })
      .where(here)
      .run();
  else db().update(discordChannels).set(change).where(here).run();
  tellGms(campaignId);
}

/** Sends it the user's next way, if they have one. */
function passOn({ campaignId, via, userId, text, path, procedureId, decision }: Delivery): boolean {
  const way = userId ? wayTo(userId) : undefined;
  const scope = answering(() => scopeOf(campaignId));
  if (!userId || !way || way.by === via || isRefusal(scope)) return false;
  const about = procedureId && decision ? { procedureId, decision } : undefined;
  if (way.by !== "mention") enqueuePersonal(scope, [userId], text, path, about);
  // Only a call to a public decision is fit for a channel.
  else if (about && procedureRow(about.procedureId)?.private === false)
    enqueueDiscord(scope, [{ text }], { mention: [userId], path, about });
  else return false;
  return true;
}

/** A device or an inbox is gone. Gives all that was waiting for it. */
function closeWay({ endpoint, userId }: Delivery): Delivery[] {
  if (endpoint) db().delete(pushSubscriptions).where(eq(pushSubscriptions.endpoint, endpoint)).run();
  else
    db()
      .update(discordLinks)
      .set({ dmClosed: true, dmChannelId: null })
      .where(eq(discordLinks.userId, String(userId)))
      .run();
  const place = endpoint
    ? eq(deliveries.endpoint, endpoint)
    : and(eq(deliveries.via, "dm"), eq(deliveries.userId, String(userId)));
  return db()
    .select()
    .from(deliveries)
    .where(and(place, isNotNull(deliveries.dueAt)))
    .orderBy(deliveries.id)
    .all();
}

function update(these: Delivery[], change: Partial<Delivery>): void {
  db()
    .update(deliveries)
    .set(change)
    .where(
      inArray(
        deliveries.id,
        these.map(({ id }) => id),
      ),
    )
    .run();
}

export function forget(these: Delivery[]): void {
  db()
    .delete(deliveries)
    .where(
      inArray(
        deliveries.id,
        these.map(({ id }) => id),
      ),
    )
    .run();
}

/** A row may have been deleted during the request, and its id given to a new one. */
function stillQueued(these: Delivery[]): Delivery[] {
  const rows = db()
    .select()
    .from(deliveries)
    .where(
      inArray(
        deliveries.id,
        these.map(({ id }) => id),
      ),
    )
    .all();
  return these.filter((each) =>
    rows.some((row) => row.id === each.id && row.createdAt === each.createdAt && row.text === each.text),
  );
}

export function record({ answer, ...attempt }: Attempt): void {
  const carried = stillQueued(attempt.carried);
  const [first] = carried;
  if (!first) return;
  const { via, campaignId, attempts } = first;
  if (answer.kind === "wait") return update(carried, { dueAt: now() + answer.milliseconds, held: true });
  if (answer.kind === "refused" && carried.length > 1) return update(carried, { alone: true });
  if (via === "webhook" || via === "channel") noteAnswer(via, campaignId, answer);
  if (answer.kind === "sent") return forget(carried);
  const minutes = answer.kind === "retry" ? RETRY_MINUTES[attempts] : undefined;
  const failed = {
    dueAt: minutes === undefined ? null : now() + minutes * MINUTE,
    attempts: attempts + 1,
    held: true,
    failure: answer.failure,
  };
  tellGms(campaignId);
  if (answer.kind !== "gone" || (via !== "push" && via !== "dm")) return update(carried, failed);
  const stranded = closeWay(first);
  update(stranded, failed);
  forget(stranded.filter(passOn));
}
