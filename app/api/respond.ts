import { isRefusal, type Refusal, type RefusalCode } from "@/lib/rules/core/refusal";
import { currentUser } from "@/lib/server/host/session";
import type { User } from "@/lib/server/store/users";
import { SIGNED_OUT } from "../actions/as-user";

const NO_STORE = { "Cache-Control": "no-store" };

/** Version 1 of the API fixed these: whatever else is refused has 400. */
const STATUSES: Partial<Record<RefusalCode, number>> = { notFound: 404, fault: 500 };

export function refusalResponse(refusal: Refusal): Response {
  const status = refusal === SIGNED_OUT ? 401 : (STATUSES[refusal.code] ?? 400);
  const headers = new Headers(NO_STORE);
  if (refusal.retryAfter !== undefined) headers.set("Retry-After", String(refusal.retryAfter));
  return Response.json(refusal, { status, headers });
}

/** Answers a signed-in reader: with JSON, unless `present` says otherwise. */
export async function respond<T>(
  read: (user: User) => T | Refusal,
  present = (value: T): Response => Response.json(value, { headers: NO_STORE }),
): Promise<Response> {
  const user = await currentUser();
  const result = user ? read(user) : SIGNED_OUT;
  return isRefusal(result) ? refusalResponse(result) : present(result);
}

/** Next makes this check for server actions, but not for routes. */
export function fromThisSite({ headers }: Request): boolean {
  const origin = headers.get("Origin") ?? "";
  return (
    URL.canParse(origin) && new URL(origin).host === (headers.get("X-Forwarded-Host") ?? headers.get("Host"))
  );
}

export interface Params<Name extends string> {
  params: Promise<Record<Name, string>>;
}

/** `name` is ours, never a user's text. */
export function download(name: string, type: string, body: BodyInit): Response {
  return new Response(body, {
    headers: { ...NO_STORE, "Content-Type": type, "Content-Disposition": `attachment; filename="${name}"` },
  });
}
