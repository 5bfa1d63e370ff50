import { SIGNED_OUT } from "@/app/actions/as-user";
import { decline, refuse } from "@/lib/rules/core/refusal";
import { LIMITS } from "@/lib/server/core/limits";
import { currentUser } from "@/lib/server/host/session";
import { loadPack } from "@/lib/server/verbs/world/load-pack";
import { PACK_TOO_LARGE } from "@/lib/server/verbs/world/pack-format";
import { fromThisSite, refusalResponse, respond, type Params } from "../../respond";

/** A route, because a pack with maps is larger than a server action accepts. */
export async function POST(request: Request, { params }: Params<"campaignId">): Promise<Response> {
  if (!fromThisSite(request))
    return refusalResponse(decline("forbidden", "A pack must be sent from this site's own page."));
  const user = await currentUser();
  if (!user) return refusalResponse(SIGNED_OUT);
  const size = Number(request.headers.get("Content-Length") ?? NaN);
  if (!(size > 0)) return refusalResponse(refuse(null, "That file is empty."));
  if (size > LIMITS.packBytes) return refusalResponse(refuse(null, PACK_TOO_LARGE));
  const key = request.headers.get("Idempotency-Key") ?? undefined;
  const result = await loadPack(user, { ...(await params), pack: await request.blob(), key });
  return respond(() => result);
}
