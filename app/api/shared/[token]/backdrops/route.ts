import { refusalResponse, type Params } from "@/app/api/respond";
import { isRefusal } from "@/lib/rules/core/refusal";
import { listSharedBackdrops } from "@/lib/server/verbs/publish/read";

export async function GET(_request: Request, { params }: Params<"token">): Promise<Response> {
  const list = listSharedBackdrops((await params).token);
  return isRefusal(list)
    ? refusalResponse(list)
    : Response.json(list, { headers: { "Cache-Control": "no-store" } });
}
