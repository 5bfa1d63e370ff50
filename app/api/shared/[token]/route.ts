import { isRefusal } from "@/lib/rules/core/refusal";
import { checkLink, readSharedBattle } from "@/lib/server/verbs/publish/read";
import { refusalResponse, type Params } from "../../respond";

export async function GET(request: Request, { params }: Params<"token">): Promise<Response> {
  const query = new URL(request.url).searchParams;
  const [step, from] = ["step", "from"].map(
    (name) => Number(/^\d{1,9}$/.exec(query.get(name) ?? "")?.[0]) || undefined,
  );
  const battle = readSharedBattle((await params).token, { step, from });
  if (isRefusal(battle)) return refusalResponse(battle);
  const headers = { "Cache-Control": "no-store" };
  return battle ? Response.json(battle, { headers }) : new Response(null, { status: 204, headers });
}

/** An open page asks whether its link still stands. */
export async function HEAD(_request: Request, { params }: Params<"token">): Promise<Response> {
  const link = checkLink((await params).token);
  if (isRefusal(link)) return refusalResponse(link);
  return new Response(null, { status: 204, headers: { "Cache-Control": "no-store" } });
}
