import { decline, refuse } from "@/lib/rules/core/refusal";
import { pushKeys } from "@/lib/server/relay/outside/push-keys";
import { subscribePush } from "@/lib/server/verbs/notices/push";
import { fromThisSite, refusalResponse, respond } from "../respond";

// For the service worker, which can't call a server action.

const MOST_BYTES = 10_000;

export function GET(): Promise<Response> {
  return respond(() => ({ publicKey: pushKeys().publicKey }));
}

export async function POST(request: Request): Promise<Response> {
  if (!fromThisSite(request))
    return refusalResponse(decline("forbidden", "A subscription must be sent from this site's own page."));
  if (!(Number(request.headers.get("Content-Length") ?? NaN) <= MOST_BYTES))
    return refusalResponse(refuse(null, "Send the subscription as JSON of at most 10 kB, with its length."));
  const subscription = await request.json().catch(() => null);
  return respond((user) => subscribePush(user, subscription));
}
