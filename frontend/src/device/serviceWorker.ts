import { Problem } from "../api/problem";

const SCRIPT = "/service-worker.js";

/** Resolves once the service worker has cached the app and is running. The development server has none. */
export async function registerServiceWorker() {
  if (import.meta.env.DEV) return;
  // A running worker needs no network, where registering it again might.
  const known = await navigator.serviceWorker.getRegistration();
  if (known?.active?.scriptURL.endsWith(SCRIPT)) return;
  const registration = await navigator.serviceWorker.register(SCRIPT);
  const worker = registration.installing ?? registration.waiting;
  await new Promise<void>((resolve, reject) => {
    if (!worker) return resolve();
    worker.addEventListener("statechange", () => {
      if (worker.state === "activated") resolve();
      // A worker fails to install when one of the app's files cannot be fetched.
      if (worker.state === "redundant") reject(new Problem(0, "offline"));
    });
  });
}
