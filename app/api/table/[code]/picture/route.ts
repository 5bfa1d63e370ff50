import { asked, pictureResponse } from "@/app/api/picture";
import { refusalResponse, type Params } from "@/app/api/respond";
import { isRefusal } from "@/lib/rules/core/refusal";
import { readTablePicture } from "@/lib/server/verbs/table/screen";

export async function GET(request: Request, { params }: Params<"code">): Promise<Response> {
  const picture = readTablePicture((await params).code, asked(request, "field"));
  return isRefusal(picture) ? refusalResponse(picture) : pictureResponse(request, picture);
}
