// Shows Web Push notices while no tab is open. It caches nothing.

self.addEventListener("install", () => self.skipWaiting());
// A worker may only send a tab elsewhere if it is in charge of it.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("push", (event) => {
  const { title, body, url } = event.data.json();
  event.waitUntil(
    self.registration.showNotification(title, {
      body,
      tag: url,
      renotify: true,
      data: url,
      icon: "/icon-192.png",
    }),
  );
});

/** In the tab that shows the page already, else in another tab of the site, else in a new one. */
async function show(path) {
  const wanted = new URL(path, self.location.origin);
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === wanted.pathname) ?? tabs[0];
  if (!tab) return self.clients.openWindow(wanted.href);
  try {
    await tab.focus();
    if (tab.url !== wanted.href) await tab.navigate(wanted.href);
  } catch {
    await self.clients.openWindow(wanted.href);
  }
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});

/** The browser may have made a new subscription itself, or may only say that the old one has ended. */
async function renew({ oldSubscription, newSubscription }) {
  const account = await fetch("/api/push");
  if (!account.ok) return;
  const options = { userVisibleOnly: true, applicationServerKey: (await account.json()).publicKey };
  const subscription = newSubscription ?? (await self.registration.pushManager.subscribe(options));
  await fetch("/api/push", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...subscription.toJSON(), replaces: oldSubscription?.endpoint }),
  });
}

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));
