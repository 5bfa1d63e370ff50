import { eq } from "drizzle-orm";
import { generateRequestDetails } from "web-push";
import { campaigns, pushSubscriptions, webhooks, type deliveries } from "@/db/schema";
import { DISCORD_LIMIT } from "@/lib/rules/text/discord";
import { db } from "../../core/hall";
import { publicOrigin } from "../../core/origin";
import { pushKeys } from "./push-keys";

export type Delivery = typeof deliveries.$inferSelect;

/** One HTTP request, and the deliveries that it carries. */
export interface Outgoing {
  url: string;
  headers: Record<string, string>;
  body: BodyInit;
  carried: Delivery[];
}

const SUPPRESS_EMBEDS = 4;
const PUSH_KEEPS_SECONDS = 3 * 24 * 60 * 60;
const PUSH_CHARACTERS = 500;

const pathOf = ({ campaignId, path }: Delivery): string => `/c/${campaignId}${path ? `/${path}` : ""}`;

/** As many of a campaign's messages as fit in one of Discord's. Null if there is no webhook to send to. */
export function discordRequest(queue: [Delivery, ...Delivery[]]): Outgoing | null {
  const hook = db().select().from(webhooks).where(eq(webhooks.campaignId, queue[0].campaignId)).get();
  if (!hook || hook.gone) return null;
  const origin = publicOrigin();
  const carried: Delivery[] = [];
  let content = "";
  for (const each of queue) {
    const link = origin && each.path ? [`<${origin}${pathOf(each)}>`] : [];
    const line = [...each.mentions.slice(0, 5).map((id) => `<@${id}>`), each.text, ...link].join(" ");
    if (content && content.length + 1 + line.length > DISCORD_LIMIT) break;
    content += content ? `\n${line}` : line;
    carried.push(each);
  }
  const users = [...new Set(carried.flatMap((each) => each.mentions))];
  const message = { content, allowed_mentions: { parse: [], users }, flags: SUPPRESS_EMBEDS };
  return {
    url: hook.url,
    headers: { "Content-Type": "application/json", "User-Agent": "DiscordBot (Tamerhall, 1)" },
    body: JSON.stringify(message),
    carried,
  };
}

/** Encrypted for the one device. Null if that has since unsubscribed. */
export function pushRequest(delivery: Delivery): Outgoing | null {
  const subscription = db()
    .select()
    .from(pushSubscriptions)
    .where(eq(pushSubscriptions.endpoint, String(delivery.endpoint)))
    .get();
  if (subscription?.userId !== delivery.userId || !subscription) return null;
  const title = db().select().from(campaigns).where(eq(campaigns.id, delivery.campaignId)).get()?.name;
  const payload = JSON.stringify({
    title,
    body: delivery.text.slice(0, PUSH_CHARACTERS),
    url: pathOf(delivery),
  });
  const origin = publicOrigin();
  // Push services want a way to reach the sender, and take only these two forms.
  const subject = origin?.startsWith("https:") ? origin : "mailto:tamerhall@example.org";
  const { headers, body } = generateRequestDetails(subscription, payload, {
    TTL: PUSH_KEEPS_SECONDS,
    vapidDetails: { subject, ...pushKeys() },
  });
  return { url: subscription.endpoint, headers, body: new Uint8Array(body), carried: [delivery] };
}
