import { readProcedure, readProcedureForPage } from "@/lib/server/verbs/procedures/read";
import { respond, type Params } from "../../respond";

export async function GET(request: Request, { params }: Params<"procedureId">): Promise<Response> {
  const { procedureId } = await params;
  const { searchParams } = new URL(request.url);
  const read = searchParams.has("page") ? readProcedureForPage : readProcedure;
  return respond((user) => read(user, { procedureId, as: searchParams.get("as") }));
}
