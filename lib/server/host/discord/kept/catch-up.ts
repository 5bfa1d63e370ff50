import { and, eq, isNotNull, sql } from "drizzle-orm";
import { discordMessages } from "@/db/schema";
import { noteFailure, noteSuccess } from "../../../core/failures";
import { db, now } from "../../../core/hall";
import { MINUTE } from "../../../core/limits";
import type { Answer, Bot } from "../../../core/outside";
import { refusalIn } from "../../../core/refused";
import { DISCORD_CODES } from "../../../relay/outside/answers";
import { noteAnswer } from "../../../relay/outside/record";
import { makeChange } from "../../../relay/relay";
import { forgetMirror, type KeptMessage } from "../../../store/discord";
import { procedureRow } from "../../../store/procedures";
import { advance, type Progress } from "./subjects";

/** The waits before each new try. The last goes on for as long as it takes. */
const RETRY_MINUTES = [0.1, 0.5, 2, 10, 30];
const PLACES_AT_ONCE = 10;
/** How many of a place's messages are looked at in one beat, when none of them needs a request. */
const LOOKED_AT = 20;
const JOB = "A Discord message";

/** Renaming a thread has a slow limit of its own, which mustn't hold up its posts. */
const placeOf = ({ kind, campaignId, sceneId }: KeptMessage): string => `${kind} ${sceneId ?? campaignId}`;

/** Posts go in the order that they were written. Cards take turns, so that a lively battle starves no other. */
function dueQueues(): KeptMessage[][] {
  const { kind, dueAt } = discordMessages;
  const pending = db()
    .select()
    .from(discordMessages)
    .where(isNotNull(dueAt))
    .orderBy(sql`iif(${kind} = 'post', 0, ${dueAt})`, sql`rowid`)
    .all();
  const isEarly = (each: KeptMessage): boolean => Number(each.dueAt) > now();
  const blocked = new Set(pending.filter((each) => each.held && isEarly(each)).map(placeOf));
  const queues = new Map<string, KeptMessage[]>();
  for (const each of pending) {
    const place = placeOf(each);
    if (!isEarly(each) && !blocked.has(place))
      queues
        .set(place, queues.get(place) ?? [])
        .get(place)
        ?.push(each);
  }
  return [...queues.values()];
}

function update({ subjectId }: KeptMessage, change: Partial<KeptMessage>): void {
  db().update(discordMessages).set(change).where(eq(discordMessages.subjectId, subjectId)).run();
}

function putOff(kept: KeptMessage, held: boolean): void {
  const minutes = RETRY_MINUTES[Math.min(kept.attempts, RETRY_MINUTES.length - 1)] ?? 0;
  update(kept, { dueAt: now() + minutes * MINUTE, attempts: kept.attempts + 1, held });
}

/** Unless its subject has changed again in the meantime. */
function settle(kept: KeptMessage): void {
  const unchanged = and(
    eq(discordMessages.subjectId, kept.subjectId),
    eq(discordMessages.changes, kept.changes),
  );
  if (kept.kind === "procedure" && procedureRow(kept.subjectId)?.outcome !== null)
    db().delete(discordMessages).where(unchanged).run();
  else db().update(discordMessages).set({ dueAt: null }).where(unchanged).run();
}

function record(kept: KeptMessage, { answer, done }: Progress): void {
  if (answer?.kind === "wait") return update(kept, { dueAt: now() + answer.milliseconds, held: true });
  if (answer?.kind === "gone" && kept.sceneId && answer.code === DISCORD_CODES.unknownChannel)
    return forgetMirror(kept.sceneId);
  // Only a card is in the tied channel itself, so only its answer can say that the channel is gone.
  const told: Answer | undefined =
    answer?.kind === "gone" && kept.sceneId ? { ...answer, kind: "refused" } : answer;
  if (told) noteAnswer("channel", kept.campaignId, told);
  if (answer?.kind === "retry") return putOff(kept, true);
  update(kept, { dueAt: now(), attempts: 0, held: false });
  // One that Discord refuses is tried again when its subject next changes.
  if (done || answer?.kind !== "sent") settle(kept);
}

/** Says whether it made a request. */
async function work(bot: Bot, kept: KeptMessage): Promise<boolean> {
  try {
    const progress = await advance(bot, kept);
    if (progress) makeChange(() => record(kept, progress));
    noteSuccess(JOB, kept.campaignId);
    return progress?.answer !== undefined;
  } catch (error) {
    // A campaign in the bin is brought up to date when it comes out.
    if (refusalIn(error)?.code === "notFound") makeChange(() => update(kept, { dueAt: null }));
    else {
      makeChange(() => putOff(kept, false));
      noteFailure(JOB, kept.campaignId, error);
    }
    return false;
  }
}

export async function catchUp(bot: Bot): Promise<void> {
  const queues = dueQueues();
  const worker = async (): Promise<void> => {
    for (let queue = queues.shift(); queue; queue = queues.shift())
      for (const kept of queue.slice(0, LOOKED_AT)) if (await work(bot, kept)) break;
  };
  await Promise.all(Array.from({ length: Math.min(PLACES_AT_ONCE, queues.length) }, worker));
}
