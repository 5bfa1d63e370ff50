import { isRefusal } from "@/lib/rules/core/refusal";
import { answering } from "../../core/answering";
import type { Reader } from "../../engine/snapshot";
import type { User } from "../../store/users";
import { allTasks } from "../tasks";
import { changesOnly } from "./changes";
import { listen, type LiveMessage } from "./hub";

const PING_MS = 20_000;
/** Counting waits this long, so that it never holds a move up. */
const COUNT_MS = 300;
/** A reader that has fallen this many bytes behind is dropped, and catches up when it reconnects. */
const MOST_BEHIND = 4 * 2 ** 20;

export const STREAM_HEADERS = {
  "Content-Type": "text/event-stream",
  // These keep proxies from buffering or compressing the stream, and let the server stop.
  "Cache-Control": "no-cache, no-transform",
  "X-Accel-Buffering": "no",
  Connection: "close",
};

/** A user's live updates, as Server-Sent Events. */
export function liveStream(user: User, reader: Reader = "program"): Response {
  const asText = reader === "page" ? changesOnly() : (message: LiveMessage) => JSON.stringify(message);
  const encoder = new TextEncoder();
  let release = (): void => {};
  const body = new ReadableStream<Uint8Array>(
    {
      start(controller) {
        const close = (): void => {
          release();
          controller.close();
        };
        let counting: NodeJS.Timeout | undefined;
        const count = (): void => {
          counting = undefined;
          const counted = answering(() => ({ count: allTasks(user).length }));
          if (!isRefusal(counted)) send({ type: "count", ...counted });
        };
        const send = (message: LiveMessage): void => {
          if ((controller.desiredSize ?? 0) < 0) {
            release();
            // Closing would keep what is queued until it was read.
            return controller.error(new Error("A live stream fell too far behind, and was dropped."));
          }
          if (message.type === "hello" || message.type === "inbox") counting ??= setTimeout(count, COUNT_MS);
          controller.enqueue(encoder.encode(`data: ${asText(message)}\n\n`));
        };
        const unlisten = listen(user.id, { reader, send, close });
        const timer = setInterval(() => send({ type: "ping" }), PING_MS);
        release = () => {
          clearInterval(timer);
          clearTimeout(counting);
          unlisten();
        };
        send({ type: "hello" });
      },
      cancel: () => release(),
    },
    new ByteLengthQueuingStrategy({ highWaterMark: MOST_BEHIND }),
  );
  return new Response(body, { headers: STREAM_HEADERS });
}
