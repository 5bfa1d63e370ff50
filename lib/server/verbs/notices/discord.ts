import { and, desc, eq, isNotNull } from "drizzle-orm";
import * as z from "zod";
import { deliveries, users, webhooks } from "@/db/schema";
import { db } from "../../core/hall";
import { id } from "../../core/ids";
import { DISCORD } from "../../core/outside";
import { stop } from "../../core/refused";
import { happen } from "../../engine/happenings";
import { enter, namer, type MemberScope } from "../../store/scope";
import { DONE, verb } from "../verb";

const WEBHOOK =
  /^https:\/\/(?:(?:canary|ptb)\.)?discord(?:app)?\.com\/api(?:\/v\d{1,2})?\/webhooks\/(\d{15,22}\/[\w-]{30,120})\/?(?:\?([\w=&]*))?$/;

/** Version 10 gives `retry_after` in seconds. With `wait`, Discord says whether the message was really saved. */
function addressOf(typed: string): string {
  const [, hook, query] =
    WEBHOOK.exec(typed) ??
    stop(
      "invalid",
      "That isn't a Discord webhook's address, which starts with https://discord.com/api/webhooks/.",
    );
  const thread = new URLSearchParams(query).get("thread_id");
  if (thread !== null && !/^\d{15,22}$/.test(thread))
    stop(
      "invalid",
      "The thread_id at the end of the address must be the thread's ID, a number of about 19 digits.",
    );
  return `${DISCORD}/api/v10/webhooks/${hook}?wait=true${thread ? `&thread_id=${thread}` : ""}`;
}

/** An empty address disconnects it. What is stored is built from the parts, so it can only be Discord's. */
export const setWebhook = verb(
  z.object({ campaignId: id, url: z.string().trim().max(500) }),
  (user, { campaignId, url }) => {
    const scope = enter(user, campaignId, "gm");
    db().delete(webhooks).where(eq(webhooks.campaignId, campaignId)).run();
    db()
      .delete(deliveries)
      .where(and(eq(deliveries.campaignId, campaignId), eq(deliveries.via, "webhook")))
      .run();
    if (!url) return DONE;
    db()
      .insert(webhooks)
      .values({ campaignId, url: addressOf(url), untried: true })
      .run();
    happen({ type: "webhookConnected", scope });
    return DONE;
  },
);

const discordId = z
  .string()
  .trim()
  .regex(/^(\d{15,22})?$/, "A Discord user ID is a number of about 18 digits, not your name.");

export const setDiscordId = verb(z.object({ discordId }), (user, input) => {
  db()
    .update(users)
    .set({ discordId: input.discordId || null })
    .where(eq(users.id, user.id))
    .run();
  return DONE;
});

export interface DeliveryStatus {
  webhook: "none" | "untried" | "working" | "failing" | "gone";
  /** Why it is failing or gone. */
  problem: string | null;
  failures: { id: number; to: string; failure: string; retrying: boolean; at: number }[];
}

function stateOf(hook: typeof webhooks.$inferSelect | undefined): DeliveryStatus["webhook"] {
  if (!hook) return "none";
  if (hook.gone) return "gone";
  if (hook.problem) return "failing";
  return hook.untried ? "untried" : "working";
}

/** For the GM. The address itself is never sent back, nor what a failed message said. */
export function deliveryStatus(scope: MemberScope): DeliveryStatus {
  const campaignId = scope.campaign.id;
  const hook = db().select().from(webhooks).where(eq(webhooks.campaignId, campaignId)).get();
  const failed = and(eq(deliveries.campaignId, campaignId), isNotNull(deliveries.failure));
  return {
    webhook: stateOf(hook),
    problem: hook?.problem ?? (hook?.gone ? "The webhook no longer exists. Make a new one." : null),
    failures: db()
      .select()
      .from(deliveries)
      .where(failed)
      .orderBy(desc(deliveries.id))
      .limit(5)
      .all()
      .map((each, index) => ({
        id: index,
        to: {
          push: `${namer(scope)(each.userId)}'s device`,
          dm: `${namer(scope)(each.userId)} on Discord`,
          webhook: "Discord",
          channel: "Discord",
        }[each.via],
        failure: each.failure ?? "",
        retrying: each.dueAt !== null,
        at: each.createdAt,
      })),
  };
}
