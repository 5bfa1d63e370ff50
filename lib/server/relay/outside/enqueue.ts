import { eq, inArray } from "drizzle-orm";
import { deliveries, pushSubscriptions, users, webhooks } from "@/db/schema";
import { DISCORD_LIMIT, discordParts, escapeDiscord } from "@/lib/rules/text/discord";
import { db, now } from "../../core/hall";
import { placeholder, prepared } from "../../core/prepared";
import type { Scope } from "../../store/scope";

/** The decision that a message is about. */
export interface About {
  procedureId: string;
  decision: string;
}

/** A turn that is taken this soon is being played live, and calls for no message. */
const TURN_DELAY_MS = 30_000;
/** Leaves room for mentions and a link. */
const DISCORD_TEXT = DISCORD_LIMIT - 400;

const timing = (about?: About): { createdAt: number; dueAt: number } => ({
  createdAt: now(),
  dueAt: now() + (about ? TURN_DELAY_MS : 0),
});

const devicesOf = prepared((database) =>
  database
    .select()
    .from(pushSubscriptions)
    .where(eq(pushSubscriptions.userId, placeholder("userId"))),
);
const webhookOf = prepared((database) =>
  database
    .select()
    .from(webhooks)
    .where(eq(webhooks.campaignId, placeholder("campaignId"))),
);

export function enqueuePush(
  scope: Scope,
  userIds: string[],
  text: string,
  path: string | null,
  about?: About,
): void {
  for (const { endpoint, userId } of userIds.flatMap((id) => devicesOf().all({ userId: id }))) {
    db()
      .insert(deliveries)
      .values({ campaignId: scope.campaign.id, endpoint, userId, text, path, ...about, ...timing(about) })
      .run();
  }
}

export function hasWebhook(scope: Scope): boolean {
  return webhookOf().get({ campaignId: scope.campaign.id })?.gone === false;
}

/** Give it only what a spectator may see. */
export function enqueueDiscord(
  scope: Scope,
  lines: { text: string; heading?: boolean }[],
  { mention = [], path = null, about }: { mention?: string[]; path?: string | null; about?: About } = {},
): void {
  if (lines.length === 0 || !hasWebhook(scope)) return;
  const mentions = db()
    .select({ id: users.discordId })
    .from(users)
    .where(inArray(users.id, mention))
    .all()
    .flatMap(({ id }) => id ?? []);
  const written = lines.map(({ text, heading }) =>
    heading ? `**${escapeDiscord(text.trim())}**` : escapeDiscord(text),
  );
  for (const text of discordParts(written, DISCORD_TEXT)) {
    db()
      .insert(deliveries)
      .values({ campaignId: scope.campaign.id, text, path, mentions, ...about, ...timing(about) })
      .run();
  }
}
