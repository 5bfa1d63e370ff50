import { readPastViews } from "@/lib/server/verbs/procedures/replay";
import { respond, type Params } from "../../../../respond";

/** Not a server action, because a tab's actions run one after another, and a command must never wait for this. */
export async function GET(request: Request, { params }: Params<"procedureId" | "steps">): Promise<Response> {
  const { procedureId, steps } = await params;
  const as = new URL(request.url).searchParams.get("as");
  return respond((user) =>
    readPastViews(user, { procedureId, as, steps: steps.split(/,|%2C/i).map(Number) }),
  );
}
