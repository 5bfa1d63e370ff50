"use client";

import { useEffect, useState, type ReactNode } from "react";
import { subscribePushAction, unsubscribePushAction } from "@/app/actions/outside";
import { refuse } from "@/lib/rules/core/refusal";
import { ActionButton } from "../ui/action-button";
import { useHydrated } from "../ui/form";

const supported = (): boolean => "serviceWorker" in navigator && "PushManager" in window;
const current = async (): Promise<PushSubscription | null> =>
  (await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription()) ?? null;

/** Stops the notices that this device gets, if it gets any. */
export async function stopNotices(): Promise<unknown> {
  const subscription = supported() ? await current() : null;
  if (!subscription) return;
  await subscription.unsubscribe();
  return unsubscribePushAction({ endpoint: subscription.endpoint });
}

/** `endpoints` are the devices that the server sends this user's notices to. */
export function PushSwitch({ publicKey, endpoints }: { publicKey: string; endpoints: string[] }): ReactNode {
  const [endpoint, setEndpoint] = useState<string>();
  useEffect(() => {
    if (supported()) void current().then((subscription) => setEndpoint(subscription?.endpoint));
  }, []);
  if (useHydrated() && !supported()) {
    return (
      <p className="text-sm">
        This browser can&apos;t take notices here. They need HTTPS, and on an iPhone the site must be on the
        home screen.
      </p>
    );
  }
  const turnOn = async (): Promise<unknown> => {
    if ((await Notification.requestPermission()) !== "granted")
      return refuse(null, "Notifications are blocked for this site. Allow them in the browser's settings.");
    await navigator.serviceWorker.register("/push-worker.js");
    const { pushManager } = await navigator.serviceWorker.ready;
    const subscription = await pushManager
      .subscribe({ userVisibleOnly: true, applicationServerKey: publicKey })
      .catch(() => null);
    if (!subscription) return refuse(null, "The browser couldn't reach its push service. Try again later.");
    const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
    setEndpoint(subscription.endpoint);
    return subscribePushAction({ endpoint: subscription.endpoint, keys: { p256dh, auth } });
  };
  return endpoint && endpoints.includes(endpoint) ? (
    <ActionButton run={stopNotices}>Turn off on this device</ActionButton>
  ) : (
    <ActionButton run={turnOn}>Turn on for this device</ActionButton>
  );
}
