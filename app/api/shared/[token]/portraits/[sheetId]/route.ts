import { asked, pictureResponse } from "@/app/api/picture";
import { refusalResponse, type Params } from "@/app/api/respond";
import { isRefusal } from "@/lib/rules/core/refusal";
import { readSharedPortrait } from "@/lib/server/verbs/publish/read";

export async function GET(request: Request, { params }: Params<"token" | "sheetId">): Promise<Response> {
  const { token, sheetId } = await params;
  const picture = readSharedPortrait(token, sheetId, asked(request, "form"));
  return isRefusal(picture) ? refusalResponse(picture) : pictureResponse(request, picture);
}
