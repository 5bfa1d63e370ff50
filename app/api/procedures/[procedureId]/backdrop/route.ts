import { asked, pictureResponse } from "@/app/api/picture";
import { respond, type Params } from "@/app/api/respond";
import { readBackdrop } from "@/lib/server/verbs/faces/backdrops";

export async function GET(request: Request, { params }: Params<"procedureId">): Promise<Response> {
  const input = { ...(await params), field: asked(request, "field") };
  return respond(
    (user) => readBackdrop(user, input),
    (picture) => pictureResponse(request, picture),
  );
}
