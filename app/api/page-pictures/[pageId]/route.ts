import { readPagePicture } from "@/lib/server/verbs/world/maps";
import { pictureResponse } from "../../picture";
import { respond, type Params } from "../../respond";

export async function GET(request: Request, { params }: Params<"pageId">): Promise<Response> {
  const input = await params;
  return respond(
    (user) => readPagePicture(user, input),
    (picture) => pictureResponse(request, picture),
  );
}
