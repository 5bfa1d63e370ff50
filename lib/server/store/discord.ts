import { and, eq, gt, inArray, type SQL } from "drizzle-orm";
import { deliveries, discordChannels, discordLinks, discordMessages, discordThreads } from "@/db/schema";
import { db, now } from "../core/hall";
import { discordOrigin } from "../core/outside";
import { placeholder, prepared } from "../core/prepared";
import { setting } from "../core/settings";
import { asUser, userById, type User } from "./users";

export type DiscordLink = typeof discordLinks.$inferSelect;
export type Tie = typeof discordChannels.$inferSelect;
export type Mirror = typeof discordThreads.$inferSelect;
export type KeptMessage = typeof discordMessages.$inferSelect;

export function hasBot(): boolean {
  return discordOrigin() !== null && Boolean(setting("discordBot"));
}

const linkByUser = prepared((database) =>
  database
    .select()
    .from(discordLinks)
    .where(eq(discordLinks.userId, placeholder("userId"))),
);

export function linkOf(userId: string): DiscordLink | undefined {
  return linkByUser().get({ userId });
}

/** Only a link counts. The id that a user may type on their account page is for mentions alone. */
export function linkedUser(discordId: string): User | undefined {
  const link = db().select().from(discordLinks).where(eq(discordLinks.discordId, discordId)).get();
  const row = link && userById(link.userId);
  return row && asUser(row);
}

export function removeLink(userId: string): void {
  db().delete(discordLinks).where(eq(discordLinks.userId, userId)).run();
}

const tieByCampaign = prepared((database) =>
  database
    .select()
    .from(discordChannels)
    .where(eq(discordChannels.campaignId, placeholder("campaignId"))),
);

export function tieOf(campaignId: string): Tie | undefined {
  return tieByCampaign().get({ campaignId });
}

/** The channel that the bot can post to for this campaign. */
export function liveTie(campaignId: string): Tie | undefined {
  const tie = tieOf(campaignId);
  return tie && !tie.gone && hasBot() ? tie : undefined;
}

export function tieAt(channelId: string): Tie | undefined {
  return db().select().from(discordChannels).where(eq(discordChannels.channelId, channelId)).get();
}

/** Its cards are left as they stand, and its mirrors get no new posts. */
export function removeTie(campaignId: string): void {
  db().delete(discordChannels).where(eq(discordChannels.campaignId, campaignId)).run();
  db().update(discordThreads).set({ active: false }).where(eq(discordThreads.campaignId, campaignId)).run();
  db()
    .delete(discordMessages)
    .where(and(eq(discordMessages.campaignId, campaignId), eq(discordMessages.kind, "procedure")))
    .run();
  db()
    .delete(deliveries)
    .where(and(eq(deliveries.campaignId, campaignId), eq(deliveries.via, "channel")))
    .run();
}

export function mirrorOf(sceneId: string): Mirror | undefined {
  return db().select().from(discordThreads).where(eq(discordThreads.sceneId, sceneId)).get();
}

export function mirrorAt(threadId: string): Mirror | undefined {
  return db().select().from(discordThreads).where(eq(discordThreads.threadId, threadId)).get();
}

export function mirrorsIn(campaignId: string): Mirror[] {
  return db().select().from(discordThreads).where(eq(discordThreads.campaignId, campaignId)).all();
}

export function updateMirror(sceneId: string, change: Partial<Mirror>): void {
  db().update(discordThreads).set(change).where(eq(discordThreads.sceneId, sceneId)).run();
}

export function forgetMirror(sceneId: string): void {
  db().delete(discordThreads).where(eq(discordThreads.sceneId, sceneId)).run();
  db().delete(discordMessages).where(eq(discordMessages.sceneId, sceneId)).run();
}

/** Discord is back, so what failed while it was away needn't wait for its next try. */
export function hurryRetries(): void {
  const failing = (table: typeof deliveries | typeof discordMessages): SQL | undefined =>
    and(gt(table.attempts, 0), gt(table.dueAt, now()));
  db().update(discordMessages).set({ dueAt: now() }).where(failing(discordMessages)).run();
  db()
    .update(deliveries)
    .set({ dueAt: now() })
    .where(and(failing(deliveries), inArray(deliveries.via, ["channel", "dm"])))
    .run();
}

/** One bot can't edit another's messages, nor use its channels for direct messages. */
export function forgetBot(): void {
  for (const table of [discordChannels, discordThreads, discordMessages]) db().delete(table).run();
  db().update(discordLinks).set({ dmChannelId: null, dmClosed: false }).run();
  db()
    .delete(deliveries)
    .where(inArray(deliveries.via, ["channel", "dm"]))
    .run();
}
