import { createHash } from "node:crypto";
import type { Picture } from "@/lib/server/core/pictures/draw";

export function pictureResponse(request: Request, { type, bytes }: Picture): Response {
  const etag = `"${createHash("sha256").update(bytes).digest("base64url")}"`;
  const headers = { "Content-Type": type, ETag: etag, "Cache-Control": "private, max-age=60" };
  const fresh = request.headers.get("If-None-Match") === etag;
  return new Response(fresh ? null : new Uint8Array(bytes), { status: fresh ? 304 : 200, headers });
}

export function asked(request: Request, name: string): string | undefined {
  return new URL(request.url).searchParams.get(name) ?? undefined;
}
