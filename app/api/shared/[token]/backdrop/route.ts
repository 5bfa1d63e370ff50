import { asked, pictureResponse } from "@/app/api/picture";
import { refusalResponse, type Params } from "@/app/api/respond";
import { isRefusal } from "@/lib/rules/core/refusal";
import { readSharedBackdrop } from "@/lib/server/verbs/publish/read";

export async function GET(request: Request, { params }: Params<"token">): Promise<Response> {
  const picture = readSharedBackdrop((await params).token, asked(request, "field") ?? "");
  return isRefusal(picture) ? refusalResponse(picture) : pictureResponse(request, picture);
}
