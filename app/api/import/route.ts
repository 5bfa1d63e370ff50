import { SIGNED_OUT } from "@/app/actions/as-user";
import { decline, refuse } from "@/lib/rules/core/refusal";
import { LIMITS } from "@/lib/server/core/limits";
import { currentUser } from "@/lib/server/host/session";
import { importCampaign } from "@/lib/server/host/transfer/import";
import { refusalResponse, respond } from "../respond";

/** Next makes this check for server actions, but not for routes. */
function fromThisSite({ headers }: Request): boolean {
  const origin = headers.get("Origin") ?? "";
  return (
    URL.canParse(origin) && new URL(origin).host === (headers.get("X-Forwarded-Host") ?? headers.get("Host"))
  );
}

/** A route, because an export may be far larger than a server action accepts. */
export async function POST(request: Request): Promise<Response> {
  if (!fromThisSite(request))
    return refusalResponse(decline("forbidden", "An import must be sent from this site's own page."));
  if (!(await currentUser())) return refusalResponse(SIGNED_OUT);
  if (!(Number(request.headers.get("Content-Length") ?? NaN) <= LIMITS.importBytes)) {
    return refusalResponse(refuse(null, `An export can be at most ${LIMITS.importBytes / 2 ** 20} MB.`));
  }
  const bytes = Buffer.from(await request.arrayBuffer());
  return respond((user) => importCampaign(user, bytes));
}
