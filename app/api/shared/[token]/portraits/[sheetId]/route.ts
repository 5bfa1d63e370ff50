import { refusalResponse, type Params } from "@/app/api/respond";
import { isRefusal } from "@/lib/rules/core/refusal";
import { readSharedPortrait } from "@/lib/server/verbs/publish/read";

export async function GET(_: Request, { params }: Params<"token" | "sheetId">): Promise<Response> {
  const { token, sheetId } = await params;
  const picture = readSharedPortrait(token, sheetId);
  if (isRefusal(picture)) return refusalResponse(picture);
  const headers = { "Content-Type": picture.type, "Cache-Control": "private, max-age=60" };
  return new Response(new Uint8Array(picture.bytes), { headers });
}
