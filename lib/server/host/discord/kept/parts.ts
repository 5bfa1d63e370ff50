import { eq } from "drizzle-orm";
import { discordMessages, type KeptPart } from "@/db/schema";
import { db } from "../../../core/hall";
import { hashToken, newId } from "../../../core/ids";
import type { Answer, Bot } from "../../../core/outside";
import { DISCORD_CODES } from "../../../relay/outside/answers";
import { makeChange } from "../../../relay/relay";
import type { KeptMessage } from "../../../store/discord";
import { contentOf, type Wanted } from "./wanted";

/** Stands in for a message that is no longer wanted, so as to learn its id and delete it. */
const BLANK: Wanted = { body: { content: "…" } };

const digestOf = (wanted: Wanted | undefined): string | undefined =>
  wanted && hashToken(JSON.stringify([wanted.body, wanted.picture?.shows])).slice(0, 16);

const codeOf = (answer: Answer): number | undefined => ("code" in answer ? answer.code : undefined);

/** The first part that isn't as it should be, or −1. */
export function firstAmiss(parts: KeptPart[], wanted: Wanted[]): number {
  const places = Array.from({ length: Math.max(parts.length, wanted.length) }, (_, index) => index);
  return places.findIndex((index) => parts[index]?.digest !== digestOf(wanted[index]));
}

function storePart(kept: KeptMessage, index: number, part: KeptPart | null): void {
  kept.parts = kept.parts.toSpliced(index, 1, ...(part ? [part] : []));
  makeChange(() =>
    db()
      .update(discordMessages)
      .set({ parts: kept.parts })
      .where(eq(discordMessages.subjectId, kept.subjectId))
      .run(),
  );
}

async function create(
  bot: Bot,
  kept: KeptMessage,
  channelId: string,
  index: number,
  wanted = BLANK,
): Promise<Answer> {
  const earlier = kept.parts[index];
  const part = earlier ?? { id: null, nonce: newId(), digest: "" };
  const { body, file } = await contentOf(wanted);
  storePart(kept, index, part);
  const path = `/channels/${channelId}/messages` as const;
  const answer = await bot.request({
    method: "POST",
    path,
    file,
    body: { ...body, nonce: part.nonce, enforce_nonce: true },
  });
  // To a repeat Discord answers with the message that it made the first time, which may say something older.
  if (answer.kind === "sent")
    storePart(kept, index, {
      ...part,
      id: String(answer.id),
      digest: earlier ? "" : String(digestOf(wanted)),
    });
  else if (!earlier && (answer.kind !== "retry" || codeOf(answer))) storePart(kept, index, null);
  return answer;
}

/** One request that makes, edits or deletes the part at `index`. */
export async function mendPart(
  bot: Bot,
  kept: KeptMessage,
  channelId: string,
  index: number,
  wanted: Wanted | undefined,
): Promise<Answer> {
  const part = kept.parts[index];
  if (!part?.id) return create(bot, kept, channelId, index, wanted);
  const path = `/channels/${channelId}/messages/${part.id}` as const;
  const answer = await bot.request(
    wanted ? { method: "PATCH", path, ...(await contentOf(wanted)) } : { method: "DELETE", path },
  );
  if (codeOf(answer) === DISCORD_CODES.threadArchived)
    return bot.request({ method: "PATCH", path: `/channels/${channelId}`, body: { archived: false } });
  const deleted = codeOf(answer) === DISCORD_CODES.unknownMessage;
  if (answer.kind !== "sent" && !deleted) return answer;
  // A card that a moderator has deleted is made again, for play needs it. A post stays deleted.
  const forgotten = !wanted || (deleted && kept.kind === "procedure");
  storePart(kept, index, forgotten ? null : { ...part, digest: String(digestOf(wanted)) });
  return { kind: "sent" };
}
