import { useEffect, useRef } from "react";
import { registerServiceWorker } from "../device/serviceWorker";
import { currentBuild, ownBuild } from "./recovery";

// Caching the app waits this long, so that it does not compete with a first hand.
const SETTLE_MS = 5000;
const CHECK_MS = 60_000;

/** Caches the app. When a newer build has been cached, the tab loads it as the player next changes page. */
export function useUpgrades(path: string) {
  const state = useRef({ checkedAt: Date.now(), outdated: false });
  useEffect(() => {
    if (!("serviceWorker" in navigator)) return;
    const timer = setTimeout(() => registerServiceWorker().catch(() => null), SETTLE_MS);
    async function compare() {
      state.current.outdated = (await currentBuild().catch(ownBuild)) !== ownBuild();
    }
    navigator.serviceWorker.addEventListener("controllerchange", compare);
    return () => {
      clearTimeout(timer);
      navigator.serviceWorker.removeEventListener("controllerchange", compare);
    };
  }, []);
  useEffect(() => {
    if (state.current.outdated) return location.reload();
    if (Date.now() - state.current.checkedAt < CHECK_MS) return;
    state.current.checkedAt = Date.now();
    // A browser looks for a new service worker only when a page loads, which this app seldom does.
    navigator.serviceWorker
      ?.getRegistration()
      .then<unknown>((known) => known?.update() ?? registerServiceWorker())
      .catch(() => null);
  }, [path]);
}
