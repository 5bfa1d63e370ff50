import { download, respond, type Params } from "@/app/api/respond";
import { downloadWorld } from "@/lib/server/verbs/world/markdown";

export async function GET(_request: Request, { params }: Params<"campaignId">): Promise<Response> {
  const input = await params;
  return respond(
    (user) => downloadWorld(user, input),
    ({ name, bytes }) => download(name, "application/zip", bytes as Uint8Array<ArrayBuffer>),
  );
}
