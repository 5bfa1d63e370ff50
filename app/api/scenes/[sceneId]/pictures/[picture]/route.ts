import { pictureResponse } from "@/app/api/picture";
import { respond, type Params } from "@/app/api/respond";
import { readPostPicture } from "@/lib/server/verbs/journal/pictures";

export async function GET(request: Request, { params }: Params<"sceneId" | "picture">): Promise<Response> {
  const input = await params;
  return respond(
    (user) => readPostPicture(user, input),
    (picture) => pictureResponse(request, picture),
  );
}
