import { refusalResponse, type Params } from "@/app/api/respond";
import { isRefusal } from "@/lib/rules/core/refusal";
import { noticeFeed } from "@/lib/server/verbs/exports/feeds";

export async function GET(_request: Request, { params }: Params<"token">): Promise<Response> {
  const feed = noticeFeed((await params).token);
  if (isRefusal(feed)) return refusalResponse(feed);
  return new Response(feed, {
    headers: { "Content-Type": "application/atom+xml; charset=utf-8", "Cache-Control": "no-store" },
  });
}
