import { isHealthy } from "@/lib/server/host/boot";

export const dynamic = "force-dynamic";

export function GET(): Response {
  const ok = isHealthy();
  return Response.json({ ok }, { status: ok ? 200 : 503 });
}
