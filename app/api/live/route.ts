import { renewSession } from "@/lib/server/host/session";
import { liveStream } from "@/lib/server/relay/streams/stream";
import { respond } from "../respond";

/** Every visit opens the stream, and a page can't set a cookie, so a sign-in is renewed here. */
export async function GET(request: Request): Promise<Response> {
  await renewSession();
  const reader = new URL(request.url).searchParams.has("page") ? "page" : "program";
  return respond(
    (user) => user,
    (user) => liveStream(user, reader),
  );
}

/** Whether a stream would open. */
export function HEAD(): Promise<Response> {
  return respond(
    (user) => user,
    () => new Response(null, { status: 204 }),
  );
}
