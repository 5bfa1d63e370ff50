import { and, eq } from "drizzle-orm";
import * as z from "zod";
import { deliveries, pushSubscriptions } from "@/db/schema";
import { db, now } from "../../core/hall";
import { stop } from "../../core/refused";
import { DONE, verb } from "../verb";

const MOST_DEVICES = 20;

/** Chrome, Chromium, Firefox, Safari, and Edge. The server sends to no other host. */
const PUSH_SERVICES =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)\/[\x21-\x7e]+$/;

const endpoint = z.string().max(2000);
const key = (bytes: number): z.ZodString =>
  z
    .string()
    .max(100)
    .refine(
      (text) => Buffer.from(text, "base64url").length === bytes,
      "This browser gave a key that can't be used.",
    );

function removeDevice(userId: string, address: string): void {
  db()
    .delete(pushSubscriptions)
    .where(and(eq(pushSubscriptions.endpoint, address), eq(pushSubscriptions.userId, userId)))
    .run();
}

/** What was on its way to the subscription that it `replaces` goes to this one. */
export const subscribePush = verb(
  z.object({ endpoint, keys: z.object({ p256dh: key(65), auth: key(16) }), replaces: endpoint.nullish() }),
  (user, { replaces, ...input }) => {
    if (!PUSH_SERVICES.test(input.endpoint))
      stop("invalid", "Only the push services of Chrome, Edge, Firefox and Safari are accepted.");
    db().delete(pushSubscriptions).where(eq(pushSubscriptions.endpoint, input.endpoint)).run();
    if (replaces) {
      removeDevice(user.id, replaces);
      db()
        .update(deliveries)
        .set({ endpoint: input.endpoint })
        .where(and(eq(deliveries.endpoint, replaces), eq(deliveries.userId, user.id)))
        .run();
    }
    const own = db().select().from(pushSubscriptions).where(eq(pushSubscriptions.userId, user.id)).all();
    if (own.length >= MOST_DEVICES)
      stop("invalid", `Notices go to at most ${MOST_DEVICES} devices. Turn them off on one first.`);
    db()
      .insert(pushSubscriptions)
      .values({ ...input, userId: user.id, createdAt: now() })
      .run();
    return DONE;
  },
);

export const unsubscribePush = verb(z.object({ endpoint }), (user, input) => {
  removeDevice(user.id, input.endpoint);
  return DONE;
});
