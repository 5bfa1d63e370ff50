import { createHash } from "node:crypto";
import { readPortrait } from "@/lib/server/verbs/sheets/portraits";
import { respond, type Params } from "../../respond";

export async function GET(request: Request, { params }: Params<"sheetId">): Promise<Response> {
  const input = { ...(await params), battle: new URL(request.url).searchParams.get("battle") ?? undefined };
  return respond(
    (user) => readPortrait(user, input),
    ({ type, bytes }) => {
      const etag = `"${createHash("sha256").update(bytes).digest("base64url")}"`;
      const headers = { "Content-Type": type, ETag: etag, "Cache-Control": "private, max-age=60" };
      const fresh = request.headers.get("If-None-Match") === etag;
      return new Response(fresh ? null : new Uint8Array(bytes), { status: fresh ? 304 : 200, headers });
    },
  );
}
