import { isRefusal, type Refusal } from "@/lib/rules/core/refusal";
import { FAULT } from "@/lib/server/core/answering";
import { NOT_FOUND } from "@/lib/server/core/refused";
import { currentUser } from "@/lib/server/host/session";
import type { User } from "@/lib/server/store/users";
import { SIGNED_OUT } from "../actions/as-user";

const NO_STORE = { "Cache-Control": "no-store" };

export function refusalResponse(refusal: Refusal): Response {
  const status =
    { [SIGNED_OUT.refused]: 401, [NOT_FOUND.refused]: 404, [FAULT.refused]: 500 }[refusal.refused] ?? 400;
  return Response.json(refusal, { status, headers: NO_STORE });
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

export interface Params<Name extends string> {
  params: Promise<Record<Name, string>>;
}

/** `name` is ours, never a user's text. */
export function download(name: string, type: string, body: BodyInit): Response {
  return new Response(body, {
    headers: { ...NO_STORE, "Content-Type": type, "Content-Disposition": `attachment; filename="${name}"` },
  });
}
