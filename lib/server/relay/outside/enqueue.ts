import { and, eq, inArray } from "drizzle-orm";
import { deliveries, webhooks } from "@/db/schema";
import { DISCORD_LIMIT, discordParts, escapeDiscord } from "@/lib/rules/text/discord";
import { db, now } from "../../core/hall";
import { placeholder, prepared } from "../../core/prepared";
import { liveTie } from "../../store/discord";
import { isQuietFor } from "../../store/notice-settings";
import type { Scope } from "../../store/scope";
import { wayTo } from "./ways";

/** The decision that a message is about. */
export interface About {
  procedureId: string;
  decision: string;
}

type Message = Omit<typeof deliveries.$inferInsert, "campaignId">;

/** A turn that is taken this soon is being played live, and calls for no message. */
const TURN_DELAY_MS = 30_000;
/** Leaves room for mentions and a link. */
const DISCORD_TEXT = DISCORD_LIMIT - 500;
const MENTIONS_A_LINE = 10;

const dueAt = (about?: About): number => now() + (about ? TURN_DELAY_MS : 0);

function store(scope: Scope, message: Omit<Message, "createdAt">, about?: About): void {
  db()
    .insert(deliveries)
    .values({ ...message, ...about, campaignId: scope.campaign.id, createdAt: now(), dueAt: dueAt(about) })
    .run();
}

/** After quiet hours, a reminder stands in for the call that never went out. */
function dropEarlier(userId: string, about: About | undefined, vias: NonNullable<Message["via"]>[]): void {
  if (!about) return;
  const same = and(eq(deliveries.procedureId, about.procedureId), eq(deliveries.decision, about.decision));
  db()
    .delete(deliveries)
    .where(
      and(eq(deliveries.userId, userId), same, eq(deliveries.held, false), inArray(deliveries.via, vias)),
    )
    .run();
}

/** Queues it for each of these members who is reached in private: by direct message, or on their devices. */
export function enqueuePersonal(
  scope: Scope,
  userIds: string[],
  text: string,
  path: string | null,
  about?: About,
): void {
  for (const userId of userIds) {
    const way = wayTo(userId);
    if (!way || way.by === "mention") continue;
    dropEarlier(userId, about, ["dm", "push"]);
    for (const endpoint of way.by === "push" ? way.endpoints : [null])
      store(scope, { via: way.by, endpoint, userId, text, path }, about);
  }
}

const webhookOf = prepared((database) =>
  database
    .select()
    .from(webhooks)
    .where(eq(webhooks.campaignId, placeholder("campaignId"))),
);

export function hasWebhook(scope: Scope): boolean {
  return webhookOf().get({ campaignId: scope.campaign.id })?.gone === false;
}

/** A campaign that has both hears each thing once: calls from the bot, which can add a button, and the rest by webhook. */
function channelFor(scope: Scope, isCall: boolean): "webhook" | "channel" | undefined {
  const hooked = hasWebhook(scope);
  if ((isCall || !hooked) && liveTie(scope.campaign.id)) return "channel";
  return hooked ? "webhook" : undefined;
}

/** Give it only what a spectator may see. Of the members to `mention`, it pings those who aren't told in private. */
export function enqueueDiscord(
  scope: Scope,
  lines: { text: string; heading?: boolean }[],
  { mention = [], path = null, about }: { mention?: string[]; path?: string | null; about?: About } = {},
): void {
  const via = lines.length > 0 && channelFor(scope, mention.length > 0);
  if (!via) return;
  const written = lines.map(({ text, heading }) =>
    heading ? `**${escapeDiscord(text.trim())}**` : escapeDiscord(text),
  );
  const [first = "", ...rest] = discordParts(written, DISCORD_TEXT);
  const pings: string[] = [];
  for (const userId of new Set(mention)) {
    const way = wayTo(userId);
    if (way?.by !== "mention") continue;
    dropEarlier(userId, about, ["webhook", "channel"]);
    if (!isQuietFor(userId, dueAt(about))) pings.push(way.discordId);
    else store(scope, { via, userId, text: first, path, mentions: [way.discordId] }, about);
  }
  // The bot's card says who is waited for already.
  if (via === "channel" && about && pings.length === 0) return;
  do {
    const mentions = pings.splice(0, MENTIONS_A_LINE);
    if (first) store(scope, { via, text: first, path, mentions }, about);
  } while (pings.length > 0);
  for (const text of rest) store(scope, { via, text, path }, about);
}
