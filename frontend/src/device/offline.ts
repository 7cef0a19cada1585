import { Problem, storageProblem } from "../api/problem";
import { SavedStore, Store } from "../lib/store";
import { downloadEngine, ENGINE_CACHE } from "./download";
import { registerServiceWorker } from "./serviceWorker";

const RETRY_MS = 15_000;

export const offlinePlay = new SavedStore("offline", {
  /** The switch. */
  on: false,
  /** The engine has been downloaded and has run, so new solo matches are played here. */
  ready: false,
  /** This device may hold matches. Until then, none of the code for them is loaded. */
  used: false,
  /** The player has turned down the offer. */
  declined: false,
});

/** How the download is going, in this tab. */
export const download = new Store<{ bytes: number; error?: Problem }>({ bytes: 0 });

export const canPlayOffline = () =>
  isSecureContext &&
  ["WebAssembly", "indexedDB", "caches"].every((name) => name in window) &&
  "serviceWorker" in navigator;

/** Finds a match of the player's on this device. */
export const findOnDevice = async (id: string) =>
  offlinePlay.get().used ? (await import("./store")).readMatch(id) : undefined;

let installing: AbortController | undefined;

/** Gets whatever offline play still lacks, such as the rest of a download, or files that the browser has evicted. */
export async function install() {
  if (installing || !offlinePlay.get().on) return;
  installing = new AbortController();
  const { signal } = installing;
  try {
    await downloadEngine((bytes) => download.set({ bytes }), signal);
    if (!offlinePlay.get().ready) await checkInstallation();
    // Another tab may have turned the switch off meanwhile.
    if (offlinePlay.get().on && !signal.aborted) offlinePlay.update({ ready: true, used: true });
  } catch (caught) {
    const error = storageProblem(caught);
    if (!signal.aborted) download.set({ ...download.get(), error });
    if (error.transient) setTimeout(install, RETRY_MS);
  } finally {
    if (installing?.signal === signal) installing = undefined;
  }
}

/** The switch says that offline play is ready only once every part of it has worked. */
async function checkInstallation() {
  const [{ engine }, { allMatches }] = await Promise.all([
    import("./engine"),
    import("./store"),
    registerServiceWorker(),
  ]).catch((error) => Promise.reject(error instanceof TypeError ? new Problem(0, "offline") : error));
  await Promise.all([engine.ask("load", { game: "sevens" }), allMatches()]);
}

/** Call it as the app opens. A browser that is killed may lose its newest settings, but keeps its caches. */
export async function resumeOfflinePlay() {
  addEventListener("online", install);
  if (!offlinePlay.get().on && (await window.caches?.has(ENGINE_CACHE).catch(() => false)))
    offlinePlay.update({ on: true });
  await install();
}

export function turnOn() {
  offlinePlay.update({ on: true });
  download.set({ bytes: 0 });
  // Otherwise the browser may delete saved matches when it is short of room.
  navigator.storage?.persist?.().catch(() => null);
  install();
}

/** Deletes the engine, and the matches that need it. A finished match stays until it has been sent. */
export async function turnOff() {
  installing?.abort();
  installing = undefined;
  offlinePlay.update({ on: false, ready: false, declined: true });
  await caches.delete(ENGINE_CACHE);
  if (!offlinePlay.get().used) return;
  const [{ engine }, store] = await Promise.all([import("./engine"), import("./store")]);
  engine.stop();
  for (const stored of await store.allMatches())
    if (store.isUnfinished(stored) || stored.sent === true) await store.removeMatch(stored);
}

/** Deletes the player's matches from this device, as part of deleting their data. */
export async function eraseFromDevice() {
  if (!offlinePlay.get().used) return;
  const { myMatches, removeMatch } = await import("./store");
  for (const stored of await myMatches()) await removeMatch(stored);
}
