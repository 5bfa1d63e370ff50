import { eq } from "drizzle-orm";
import { campaigns, type deliveries } from "@/db/schema";
import { db } from "../../core/hall";
import type { Answer } from "../../core/outside";
import { answerOf, UNREACHED } from "./answers";

export type Delivery = typeof deliveries.$inferSelect;

/** All that is due for one place, oldest first. */
export type Queue = [Delivery, ...Delivery[]];

/** One try, and the deliveries that it carried. */
export interface Attempt {
  carried: Delivery[];
  answer: Answer;
}

const TIMEOUT_MS = 10_000;

/** For a queue whose place has been taken away. */
export const dropped = (carried: Delivery[]): Attempt => ({ carried, answer: { kind: "sent" } });

export const pathOf = ({ campaignId, path }: Delivery): string => `/c/${campaignId}${path ? `/${path}` : ""}`;

export function campaignNameOf({ campaignId }: Delivery): string {
  return (
    db().select({ name: campaigns.name }).from(campaigns).where(eq(campaigns.id, campaignId)).get()?.name ??
    ""
  );
}

export async function post(
  to: "webhook" | "push",
  url: string,
  request: Pick<RequestInit, "headers" | "body">,
  send: typeof fetch,
): Promise<Answer> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    return await answerOf(await send(url, { ...request, method: "POST", redirect: "manual", signal }), to);
  } catch {
    return UNREACHED;
  }
}
