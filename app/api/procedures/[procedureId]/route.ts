import { readProcedure } from "@/lib/server/verbs/procedures/read";
import { respond, type Params } from "../../respond";

export async function GET(request: Request, { params }: Params<"procedureId">): Promise<Response> {
  const { procedureId } = await params;
  const as = new URL(request.url).searchParams.get("as");
  return respond((user) => readProcedure(user, { procedureId, as }));
}
