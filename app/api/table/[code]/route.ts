import { isRefusal } from "@/lib/rules/core/refusal";
import { readTableScreen } from "@/lib/server/verbs/table/screen";
import { asked } from "../../picture";
import { refusalResponse, type Params } from "../../respond";

/** Nothing, while the screen is still at the version that it names. */
export async function GET(request: Request, { params }: Params<"code">): Promise<Response> {
  const screen = readTableScreen((await params).code);
  if (isRefusal(screen)) return refusalResponse(screen);
  const headers = { "Cache-Control": "no-store" };
  return screen.version === asked(request, "version")
    ? new Response(null, { status: 204, headers })
    : Response.json(screen, { headers });
}
