import { download, respond, type Params } from "@/app/api/respond";
import { exportCampaign } from "@/lib/server/host/transfer/export";

export async function GET(_request: Request, { params }: Params<"campaignId">): Promise<Response> {
  const input = await params;
  return respond(
    (user) => exportCampaign(user, input),
    ({ name, bytes }) => download(name, "application/gzip", new Uint8Array(bytes)),
  );
}
