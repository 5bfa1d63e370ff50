import { clip } from "@/lib/rules/text/discord";
import type { Answer, Bot } from "../../../core/outside";
import { DISCORD_CODES } from "../../../relay/outside/answers";
import { makeChange } from "../../../relay/relay";
import { liveTie, mirrorOf, updateMirror, type KeptMessage, type Mirror } from "../../../store/discord";
import { procedureRow } from "../../../store/procedures";
import { scopeOf } from "../../../store/scope";
import { cardFor } from "./card";
import { firstAmiss, mendPart } from "./parts";
import { headingFor, messagesFor } from "./story";
import type { Wanted } from "./wanted";

export interface Progress {
  /** Of the request that was made, if one was. */
  answer?: Answer;
  done: boolean;
}

const DONE: Progress = { done: true };
const WEEK_IN_MINUTES = 7 * 24 * 60;

async function bringTo(bot: Bot, kept: KeptMessage, channelId: string, wanted: Wanted[]): Promise<Progress> {
  const index = firstAmiss(kept.parts, wanted);
  if (index < 0) return DONE;
  const answer = await mendPart(bot, kept, channelId, index, wanted[index]);
  return { answer, done: firstAmiss(kept.parts, wanted) < 0 };
}

/** A thread that is started from a message has that message's id, so trying twice makes no second one. */
async function nameThread(
  bot: Bot,
  { sceneId, channelId, threadId, threadName, shownAs }: Mirror,
  headingId: string,
): Promise<Progress> {
  const name = clip(shownAs ?? "", 100) || "A hidden scene";
  if (name === threadName) return DONE;
  const answer = await bot.request(
    threadId
      ? { method: "PATCH", path: `/channels/${threadId}`, body: { name, archived: false } }
      : {
          method: "POST",
          path: `/channels/${channelId}/messages/${headingId}/threads`,
          body: { name, auto_archive_duration: WEEK_IN_MINUTES },
        },
  );
  const existed = "code" in answer && answer.code === DISCORD_CODES.threadExists;
  if (answer.kind !== "sent" && !existed) return { answer, done: false };
  makeChange(() => updateMirror(sceneId, { threadId: headingId, threadName: existed ? null : name }));
  return { answer: { kind: "sent" }, done: !existed };
}

/** At most one request towards what the subject should show now. Null while it must wait for its thread. */
export async function advance(bot: Bot, kept: KeptMessage): Promise<Progress | null> {
  const scope = scopeOf(kept.campaignId);
  if (kept.kind === "procedure") {
    const [tie, row] = [liveTie(kept.campaignId), procedureRow(kept.subjectId)];
    return tie ? bringTo(bot, kept, tie.channelId, row && !row.private ? [cardFor(scope, row)] : []) : DONE;
  }
  const mirror = mirrorOf(String(kept.sceneId));
  if (!mirror) return DONE;
  if (kept.kind === "post")
    return mirror.threadId ? bringTo(bot, kept, mirror.threadId, messagesFor(scope, kept.subjectId)) : null;
  const heading = await bringTo(bot, kept, mirror.channelId, [headingFor(mirror)]);
  return heading.answer ? { ...heading, done: false } : nameThread(bot, mirror, String(kept.parts[0]?.id));
}
