import { renewSession } from "@/lib/server/host/session";
import { liveStream } from "@/lib/server/relay/streams/stream";
import { respond } from "../respond";

/** Every visit opens the stream, and a page can't set a cookie, so a sign-in is renewed here. */
export async function GET(): Promise<Response> {
  await renewSession();
  return respond((user) => user, liveStream);
}

/** Whether a stream would open. */
export function HEAD(): Promise<Response> {
  return respond(
    (user) => user,
    () => new Response(null, { status: 204 }),
  );
}
