import { eq } from "drizzle-orm";
import { discordLinks, webhooks } from "@/db/schema";
import { clip, DISCORD_LIMIT, escapeDiscord } from "@/lib/rules/text/discord";
import { db } from "../../core/hall";
import { hashToken } from "../../core/ids";
import { publicOrigin } from "../../core/origin";
import { DISCORD, type Bot } from "../../core/outside";
import { linkOf, liveTie } from "../../store/discord";
import { sceneRow } from "../../store/posts";
import { procedureRow } from "../../store/procedures";
import { doorButton } from "./doors";
import { campaignNameOf, dropped, pathOf, post, type Attempt, type Delivery, type Queue } from "./requests";

const SUPPRESS_EMBEDS = 4;
/** Escaping can double it, and a name and a link go with it. */
const DM_CHARACTERS = 700;
const MOST_DOORS = 4;

function lineOf(delivery: Delivery): string {
  const { via, mentions, text, path } = delivery;
  const origin = publicOrigin();
  const link = origin && path ? [`<${origin}${pathOf(delivery)}>`] : [];
  const said =
    via === "dm"
      ? `**${escapeDiscord(campaignNameOf(delivery))}:** ${escapeDiscord(clip(text, DM_CHARACTERS))}`
      : text;
  return [...mentions.map((id) => `<@${id}>`), said, ...link].join(" ");
}

/** As much of the queue as fits in one message. */
function batchOf(queue: Queue): { carried: Delivery[]; message: object } {
  const [first] = queue;
  const carried: Delivery[] = [];
  const lines: string[] = [];
  for (const each of queue) {
    const line = lineOf(each);
    // The bot's second try must be the same message as its first, for Discord to know it for a repeat.
    const differs = first.via !== "webhook" && each.attempts !== first.attempts;
    const full = [...lines, line].join("\n").length > DISCORD_LIMIT;
    if (each !== first && (first.alone || each.alone || differs || full)) break;
    if (first.via !== "dm" || !lines.includes(line)) lines.push(line);
    carried.push(each);
  }
  const users = [...new Set(carried.flatMap((each) => each.mentions))];
  const message = {
    content: lines.join("\n"),
    allowed_mentions: { parse: [], users },
    flags: SUPPRESS_EMBEDS,
  };
  return { carried, message };
}

export async function sendByWebhook(queue: Queue, origin: string, send: typeof fetch): Promise<Attempt> {
  const hook = db().select().from(webhooks).where(eq(webhooks.campaignId, queue[0].campaignId)).get();
  if (!hook || hook.gone) return dropped(queue);
  const { carried, message } = batchOf(queue);
  const headers = {
    "Content-Type": "application/json",
    "User-Agent": `DiscordBot (${publicOrigin() ?? "Tamerhall"}, 1)`,
  };
  const url = hook.url.replace(DISCORD, origin);
  return { carried, answer: await post("webhook", url, { headers, body: JSON.stringify(message) }, send) };
}

function doorOf({ procedureId, path }: Delivery): { to: "procedure" | "scene"; id: string } | undefined {
  if (procedureId) return { to: "procedure", id: procedureId };
  const sceneId = /^journal\/(\w+)/.exec(path ?? "")?.[1];
  return sceneId ? { to: "scene", id: sceneId } : undefined;
}

function buttonsFor(carried: Delivery[]): object[] {
  const doors = [
    ...new Map(carried.flatMap((each) => doorOf(each) ?? []).map((door) => [door.id, door])).values(),
  ];
  const buttons = doors.slice(0, MOST_DOORS).map((door) => {
    // It may have been hidden and renamed since, so a title is shown only if the message has it too.
    const title = (door.to === "scene" ? sceneRow(door.id) : procedureRow(door.id))?.title;
    const named = doors.length > 1 && title && carried.some(({ text }) => text.includes(title));
    return doorButton(door, named ? title : door.to === "scene" ? "Open the scene" : "Take my turn");
  });
  if (doors.length > MOST_DOORS) buttons.push(doorButton({ to: "waiting" }, "All that waits for me"));
  return buttons.length > 0 ? [{ type: 1, components: buttons }] : [];
}

async function sendAsBot(queue: Queue, bot: Bot, channelId: string): Promise<Attempt> {
  const { carried, message } = batchOf(queue);
  // A row's id is used again once it is deleted, so the nonce takes in what it says and when.
  const nonce = hashToken(
    JSON.stringify(carried.map(({ id, createdAt, text, userId }) => [id, createdAt, text, userId])),
  ).slice(0, 24);
  const body = { ...message, components: buttonsFor(carried), nonce, enforce_nonce: true };
  return {
    carried,
    answer: await bot.request({ method: "POST", path: `/channels/${channelId}/messages`, body }),
  };
}

export async function sendToChannel(queue: Queue, bot: Bot): Promise<Attempt> {
  const tie = liveTie(queue[0].campaignId);
  return tie ? sendAsBot(queue, bot, tie.channelId) : dropped(queue);
}

export async function sendDirect(queue: Queue, bot: Bot): Promise<Attempt> {
  const link = linkOf(String(queue[0].userId));
  if (!link || link.dmClosed)
    return {
      carried: queue,
      answer: { kind: "gone", failure: "They take no direct messages from the bot." },
    };
  if (link.dmChannelId) return sendAsBot(queue, bot, link.dmChannelId);
  const answer = await bot.request({
    method: "POST",
    path: "/users/@me/channels",
    body: { recipient_id: link.discordId },
  });
  if (answer.kind !== "sent") return { carried: queue, answer };
  db()
    .update(discordLinks)
    .set({ dmChannelId: answer.id })
    .where(eq(discordLinks.discordId, link.discordId))
    .run();
  return sendAsBot(queue, bot, String(answer.id));
}
