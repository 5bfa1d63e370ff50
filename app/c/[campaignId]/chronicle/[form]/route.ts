import { download, respond, type Params } from "@/app/api/respond";
import { NOT_FOUND } from "@/lib/server/core/refused";
import { chronicleStream } from "@/lib/server/host/chronicle";

const FORMATS = new Map<string, "markdown" | "html">([
  ["markdown", "markdown"],
  ["book", "html"],
]);

export async function GET(request: Request, { params }: Params<"campaignId" | "form">): Promise<Response> {
  const { campaignId, form } = await params;
  const format = FORMATS.get(form);
  const { searchParams } = new URL(request.url);
  const sceneId = searchParams.get("sceneId") ?? undefined;
  const tableTalk = searchParams.get("tableTalk") === "no" ? "no" : "yes";
  const nonce = /'nonce-([^']+)'/.exec(request.headers.get("Content-Security-Policy") ?? "")?.[1];
  return respond(
    (user) => (format ? chronicleStream(user, { campaignId, sceneId, format, tableTalk }, nonce) : NOT_FOUND),
    (body) =>
      format === "html"
        ? new Response(body, {
            headers: { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" },
          })
        : download("chronicle.md", "text/markdown; charset=utf-8", body),
  );
}
