import { Readable } from "node:stream";
import type { ReadableStream as NodeStream } from "node:stream/web";
import { SIGNED_OUT } from "@/app/actions/as-user";
import { decline, refuse } from "@/lib/rules/core/refusal";
import { currentUser } from "@/lib/server/host/session";
import { importCampaign } from "@/lib/server/host/transfer/import";
import { fromThisSite, refusalResponse, respond } from "../respond";

/** A route, because an export may be far larger than a server action accepts. */
export async function POST(request: Request): Promise<Response> {
  if (!fromThisSite(request))
    return refusalResponse(decline("forbidden", "An import must be sent from this site's own page."));
  const user = await currentUser();
  if (!user) return refusalResponse(SIGNED_OUT);
  const size = Number(request.headers.get("Content-Length") ?? NaN);
  if (!request.body || !(size > 0))
    return refusalResponse(refuse(null, "Send the exported file, with its length."));
  // Left open after a refusal, so that the browser can finish sending and read the answer.
  const bytes = Readable.fromWeb(request.body as NodeStream);
  const result = await importCampaign(user, { bytes: bytes.iterator({ destroyOnReturn: false }), size });
  bytes.on("error", () => {}).resume();
  return respond(() => result);
}
