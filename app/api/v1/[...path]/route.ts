import { refusalResponse } from "@/app/api/respond";
import { decline, isRefusal, refuse, type Refusal } from "@/lib/rules/core/refusal";
import { NOT_FOUND } from "@/lib/server/core/refused";
import { openApiDocument } from "@/lib/server/host/api/openapi";
import { findOperation } from "@/lib/server/host/api/operations";
import { liveStream, STREAM_HEADERS } from "@/lib/server/relay/streams/stream";
import { tokenUser } from "@/lib/server/verbs/accounts/tokens";

const MOST_BYTES = 2 * 1024 * 1024;
const NO_TOKEN = decline(
  "forbidden",
  "Send a token from your account page, as the header “Authorization: Bearer th_…”.",
);

async function bodyOf(request: Request): Promise<{ fields: object } | Refusal> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (request.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MOST_BYTES) return refuse(null, "A request's body can be at most 2 MB.");
    chunks.push(chunk);
  }
  try {
    const fields: unknown = JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)) || "{}");
    if (typeof fields === "object" && fields !== null && !Array.isArray(fields)) return { fields };
  } catch {
    // Said below.
  }
  return refuse(null, "The request's body must be one JSON object.");
}

/** Cookies count for nothing here, so another site's page can't use it in a visitor's name. */
async function handle(
  request: Request,
  { params }: { params: Promise<{ path: string[] }> },
): Promise<Response> {
  const { path } = await params;
  // Next sends no body in answer to HEAD.
  const method = request.method === "HEAD" ? "GET" : request.method;
  const route = `${method} ${path.join("/")}`;
  if (route === "GET openapi.json") return Response.json(openApiDocument());
  const user = tokenUser(request.headers.get("Authorization"));
  if (!user) return Response.json(NO_TOKEN, { status: 401, headers: { "WWW-Authenticate": "Bearer" } });
  if (route === "GET events")
    return request.method === "HEAD" ? new Response(null, { headers: STREAM_HEADERS }) : liveStream(user);
  const match = findOperation(method, path);
  if (!match) return refusalResponse(NOT_FOUND);
  const query = Object.fromEntries(new URL(request.url).searchParams);
  const body = method === "GET" ? { fields: { ...query, query } } : await bodyOf(request);
  if (isRefusal(body)) return refusalResponse(body);
  const key = request.headers.get("Idempotency-Key") ?? undefined;
  const { run, operationId } = match.operation;
  const result = await run(user, { ...body.fields, ...match.named, key, operationId } as never);
  return isRefusal(result)
    ? refusalResponse(result)
    : Response.json(result, { headers: { "Cache-Control": "no-store" } });
}

export { handle as GET, handle as HEAD, handle as POST, handle as PUT };
