import { asked, pictureResponse } from "@/app/api/picture";
import { refusalResponse, type Params } from "@/app/api/respond";
import { isRefusal } from "@/lib/rules/core/refusal";
import { readTablePortrait } from "@/lib/server/verbs/table/screen";

export async function GET(request: Request, { params }: Params<"code" | "sheetId">): Promise<Response> {
  const { code, sheetId } = await params;
  const picture = readTablePortrait(code, sheetId, asked(request, "form"));
  return isRefusal(picture) ? refusalResponse(picture) : pictureResponse(request, picture);
}
