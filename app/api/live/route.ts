import { liveStream } from "@/lib/server/relay/streams/stream";
import { respond } from "../respond";

export function GET(): Promise<Response> {
  return respond((user) => user, liveStream);
}

/** Whether a stream would open. */
export function HEAD(): Promise<Response> {
  return respond(
    (user) => user,
    () => new Response(null, { status: 204 }),
  );
}
