import { readSpeciesPicture } from "@/lib/server/verbs/faces/targets";
import { asked, pictureResponse } from "../../picture";
import { respond, type Params } from "../../respond";

export async function GET(request: Request, { params }: Params<"campaignId">): Promise<Response> {
  const input = { ...(await params), species: asked(request, "species") ?? "" };
  return respond(
    (user) => readSpeciesPicture(user, input),
    (picture) => pictureResponse(request, picture),
  );
}
