// It shows notifications and nothing else. With no fetch handler and no cache, it can never serve an old app.
addEventListener("install", () => self.skipWaiting());

addEventListener("push", (event) => {
  const { title, body, path } = event.data.json();
  const options = { body, tag: path, renotify: true, icon: "/icon-192.png", data: path };
  event.waitUntil(self.registration.showNotification(title, options));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(new URL(event.notification.data, location.origin).href));
});

async function show(url) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === url)?.focus() ?? self.clients.openWindow(url));
}
