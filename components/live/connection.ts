import type { ChangesMessage } from "@/lib/server/relay/streams/changes";
import type { LiveMessage } from "@/lib/server/relay/streams/hub";
import type { rebuilder } from "./rebuild";

/**
 * A browser allows six connections to a host, so all its tabs share one stream. The tab that was last
 * opened or looked at holds it, and passes each message on to the others.
 */

export type LiveEvent = LiveMessage | { type: "down"; signedOut?: boolean };
type TabMessage = LiveEvent | { type: "claim"; rank: number } | { type: "resign" };

/** The server pings every 20 s: this much silence means that the stream, or the tab holding it, is dead. */
const SILENCE_MS = 45_000;
const RETRY_MS = 2000;

const listeners = new Set<(event: LiveEvent) => void>();
let channel: BroadcastChannel | null = null;
let source: EventSource | null = null;
let rank = 0;
let timer: number | undefined;
let up = false;

export function isConnected(): boolean {
  return up;
}

export function onLive(listener: (event: LiveEvent) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function claimIn(milliseconds: number): void {
  clearTimeout(timer);
  timer = window.setTimeout(claim, milliseconds + Math.random() * 300);
}

function hear(event: LiveEvent): void {
  up = event.type !== "down";
  const soon = source && event.type === "down" && !event.signedOut;
  claimIn(soon ? RETRY_MS : SILENCE_MS);
  for (const listener of [...listeners]) listener(event);
}

function share(event: LiveEvent): void {
  channel?.postMessage(event);
  hear(event);
}

function drop(): void {
  source?.close();
  source = null;
}

/** Shares a stream's messages in order. What rebuilds snapshots is loaded with the first, off a page's first load. */
function reader(stream: EventSource): (event: MessageEvent<string>) => void {
  let rebuild: ReturnType<typeof rebuilder> | undefined;
  let inOrder = Promise.resolve();
  const take = async (message: LiveMessage | ChangesMessage): Promise<void> => {
    if (message.type !== "procedure" && message.type !== "procedureChanged") return share(message);
    rebuild ??= (await import("./rebuild")).rebuilder();
    share(rebuild(message));
  };
  // A new stream starts from whole snapshots.
  const startAgain = (): void => {
    if (stream !== source) return;
    drop();
    claimIn(RETRY_MS);
  };
  return ({ data }) => {
    inOrder = inOrder
      .then(() => (stream.readyState !== stream.CLOSED ? take(JSON.parse(data) as LiveMessage) : undefined))
      .catch(startAgain);
  };
}

function claim(): void {
  drop();
  rank = Date.now() + Math.random();
  channel?.postMessage({ type: "claim", rank });
  claimIn(SILENCE_MS);
  source = new EventSource("/api/live?page");
  source.onmessage = reader(source);
  source.onerror = () => {
    source?.close();
    share({ type: "down" });
    void checkSignIn();
  };
}

/** An `EventSource` doesn't say why it failed. */
async function checkSignIn(): Promise<void> {
  const response = await fetch("/api/live", { method: "HEAD" }).catch(() => null);
  if (response?.status === 401 && !up) share({ type: "down", signedOut: true });
}

function onTabMessage({ data }: MessageEvent<TabMessage>): void {
  if (data.type === "resign") return claimIn(0);
  if (data.type !== "claim") return hear(data);
  if (data.rank < rank && source) return;
  drop();
  claimIn(SILENCE_MS);
}

function resign(): void {
  if (source) channel?.postMessage({ type: "resign" });
  drop();
}

/** Returns how to disconnect. */
export function connect(userId: string): () => void {
  const events = new AbortController();
  const { signal } = events;
  const wake = (): void => void (document.hidden || claim());
  channel = new BroadcastChannel(`tamerhall:${userId}`);
  channel.onmessage = onTabMessage;
  document.addEventListener("visibilitychange", wake, { signal });
  window.addEventListener("online", wake, { signal });
  window.addEventListener("offline", () => share({ type: "down" }), { signal });
  window.addEventListener("pagehide", resign, { signal });
  claim();
  return () => {
    resign();
    events.abort();
    clearTimeout(timer);
    channel?.close();
    channel = null;
  };
}
