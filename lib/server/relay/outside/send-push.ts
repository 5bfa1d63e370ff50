import { eq } from "drizzle-orm";
import { generateRequestDetails, getVapidHeaders } from "web-push";
import { pushSubscriptions } from "@/db/schema";
import { db, now } from "../../core/hall";
import { HOUR } from "../../core/limits";
import { publicOrigin } from "../../core/origin";
import { pushKeys } from "./push-keys";
import { campaignNameOf, dropped, pathOf, post, type Attempt, type Queue } from "./requests";

const PUSH_KEEPS_SECONDS = 3 * 24 * 60 * 60;
const PUSH_CHARACTERS = 500;
/** A token is good for twelve hours, and Apple asks for a new one at most once an hour. */
const TOKEN_KEPT_MS = 6 * HOUR;

const tokens = new Map<string, { authorization: string; madeAt: number }>();

function authorizationFor(endpoint: string): string {
  const [audience, origin] = [new URL(endpoint).origin, publicOrigin()];
  // Push services want a way to reach the sender, and take only these two forms.
  const subject = origin?.startsWith("https:") ? origin : "mailto:tamerhall@example.org";
  const { publicKey, privateKey } = pushKeys();
  const key = [audience, subject, publicKey].join(" ");
  const kept = tokens.get(key);
  if (kept && Math.abs(now() - kept.madeAt) < TOKEN_KEPT_MS) return kept.authorization;
  const authorization = getVapidHeaders(audience, subject, publicKey, privateKey, "aes128gcm").Authorization;
  tokens.set(key, { authorization, madeAt: now() });
  return authorization;
}

/** The first of the queue, encrypted for the one device. */
export async function sendPush(queue: Queue, send: typeof fetch): Promise<Attempt> {
  const [delivery] = queue;
  const endpoint = String(delivery.endpoint);
  const subscription = db()
    .select()
    .from(pushSubscriptions)
    .where(eq(pushSubscriptions.endpoint, endpoint))
    .get();
  const carried = [delivery];
  if (!subscription || subscription.userId !== delivery.userId) return dropped(carried);
  const payload = JSON.stringify({
    title: campaignNameOf(delivery),
    body: delivery.text.slice(0, PUSH_CHARACTERS),
    url: pathOf(delivery),
  });
  let request: RequestInit;
  try {
    const { headers, body } = generateRequestDetails(subscription, payload, { TTL: PUSH_KEEPS_SECONDS });
    request = {
      headers: { ...headers, Authorization: authorizationFor(endpoint) },
      body: new Uint8Array(body),
    };
  } catch {
    return { carried, answer: { kind: "refused", failure: "The device's key can't be used." } };
  }
  return { carried, answer: await post("push", endpoint, request, send) };
}
