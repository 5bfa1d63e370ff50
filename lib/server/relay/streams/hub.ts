import { hall } from "../../core/hall";
import { LIMITS } from "../../core/limits";
import type { Reader, Snapshot } from "../../engine/snapshot";

export type LongJob = "export" | "import" | "backup";

export type LiveMessage =
  /** The stream has opened: whatever was missed must be fetched. */
  | { type: "hello" }
  | { type: "ping" }
  | { type: "procedure"; campaignId: string; snapshot: Snapshot }
  | { type: "campaign"; campaignId: string }
  | { type: "inbox" }
  /** How far the user's own long job has come. */
  | { type: "progress"; job: LongJob; percent: number }
  /** How many things wait for the user. It follows "hello" and "inbox". */
  | { type: "count"; count: number };

export interface Listener {
  reader: Reader;
  send(message: LiveMessage): void;
  close(): void;
}

/** One stream carries all of a user's campaigns. Returns how to stop listening. */
export function listen(userId: string, listener: Listener): () => void {
  const { listeners } = hall();
  const own = listeners.get(userId) ?? new Set();
  if (own.size >= LIMITS.streamsEach) [...own][0]?.close();
  listeners.set(userId, own.add(listener));
  return () => {
    own.delete(listener);
    if (listeners.get(userId)?.size === 0) listeners.delete(userId);
  };
}

export function isListening(userId: string): boolean {
  return hall().listeners.has(userId);
}

export function sendTo(userId: string, message: LiveMessage): void {
  for (const listener of hall().listeners.get(userId) ?? []) listener.send(message);
}

/** Makes the message once for each kind of reader that the user has listening. */
export function sendMadeFor(userId: string, make: (reader: Reader) => LiveMessage): void {
  const made: Partial<Record<Reader, LiveMessage>> = {};
  for (const listener of hall().listeners.get(userId) ?? [])
    listener.send((made[listener.reader] ??= make(listener.reader)));
}

/** Ends one user's streams, or everyone's. */
export function hangUp(userId?: string): void {
  for (const [id, own] of [...hall().listeners]) {
    if (userId === undefined || id === userId) for (const listener of [...own]) listener.close();
  }
}
