import { isRefusal } from "@/lib/rules/core/refusal";
import { readSharedBattle } from "@/lib/server/verbs/publish/read";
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
