import { clientsClaim } from "workbox-core";
import { addRoute, PrecacheFallbackPlugin, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkOnly } from "workbox-strategies";
import { downloadEngine, ENGINE_CACHE, pruneEngine } from "./device/download";

declare const self: ServiceWorkerGlobalScope;
// The build defines these.
declare const ASSETS: string[];
declare const REVISION: string;

// The server gives the app's page for any path that is not a route of its own. No other answer of its is ever cached.
const SHELL = "/shell";
const SERVER_ROUTES = /^\/(api|_allauth|admin|static|assets|healthz|readyz)(\/|$)|^\/[^/]+\.\w+$/;
// With a weak signal, the app opens from the cache after this long.
const PAGE_SECONDS = 0.7;

precache([
  ...ASSETS.map((url) => ({ url, revision: null })),
  ...[SHELL, "/manifest.webmanifest", "/icon-192.png"].map((url) => ({ url, revision: REVISION })),
]);

// The page comes from the network where it can, so that an upgrade or a change of settings shows at once.
registerRoute(
  ({ request, url, sameOrigin }) =>
    sameOrigin && (request.mode === "navigate" ? !SERVER_ROUTES.test(url.pathname) : url.pathname === "/"),
  new NetworkOnly({
    networkTimeoutSeconds: PAGE_SECONDS,
    plugins: [
      {
        fetchDidSucceed: ({ response }) =>
          response.status < 500 ? Promise.resolve(response) : Promise.reject(response),
      },
      new PrecacheFallbackPlugin({ fallbackURL: SHELL }),
    ],
  }),
);
addRoute();

// Only `downloadEngine` fills this cache, since it checks each file's hash.
registerRoute(
  ({ url }) => url.pathname.startsWith("/assets/engine/"),
  new CacheFirst({ cacheName: ENGINE_CACHE, plugins: [{ cacheWillUpdate: async () => null }] }),
);

// With offline play on, a new build takes over only once it has its engine, so the cached app always plays.
self.addEventListener("install", (event) => {
  event.waitUntil(caches.has(ENGINE_CACHE).then((wanted) => (wanted ? downloadEngine() : undefined)));
  self.skipWaiting();
});
self.addEventListener("activate", (event) => event.waitUntil(pruneEngine()));
clientsClaim();

self.addEventListener("push", (event) => {
  const { title, body, path } = event.data?.json() ?? {};
  const options = { body, tag: path, renotify: true, icon: "/icon-192.png", data: path };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(new URL(event.notification.data, location.origin).href));
});

async function show(url: string) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === url)?.focus() ?? self.clients.openWindow(url));
}
