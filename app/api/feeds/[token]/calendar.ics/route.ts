import { refusalResponse, type Params } from "@/app/api/respond";
import { isRefusal } from "@/lib/rules/core/refusal";
import { calendarFeed } from "@/lib/server/verbs/exports/feeds";

export async function GET(_request: Request, { params }: Params<"token">): Promise<Response> {
  const feed = calendarFeed((await params).token);
  if (isRefusal(feed)) return refusalResponse(feed);
  return new Response(feed, {
    headers: { "Content-Type": "text/calendar; charset=utf-8", "Cache-Control": "no-store" },
  });
}
