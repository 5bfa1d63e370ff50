import type { Readable } from "node:stream";
import { download, respond, type Params } from "@/app/api/respond";
import { exportCampaign } from "@/lib/server/host/transfer/export";

/** Read only as fast as it is sent, and ended when the download is. */
function webStreamOf(file: Readable): ReadableStream<Uint8Array> {
  const chunks: AsyncIterator<Uint8Array> = file[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const next = await chunks.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
    cancel: () => void file.destroy(),
  });
}

export async function GET(_request: Request, { params }: Params<"campaignId">): Promise<Response> {
  const input = await params;
  return respond(
    (user) => exportCampaign(user, input),
    ({ name, file }) => download(name, "application/gzip", webStreamOf(file)),
  );
}
