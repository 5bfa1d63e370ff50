import { readPortrait } from "@/lib/server/verbs/sheets/portraits";
import { asked, pictureResponse } from "../../picture";
import { respond, type Params } from "../../respond";

export async function GET(request: Request, { params }: Params<"sheetId">): Promise<Response> {
  const input = { ...(await params), battle: asked(request, "battle"), form: asked(request, "form") };
  return respond(
    (user) => readPortrait(user, input),
    (picture) => pictureResponse(request, picture),
  );
}
