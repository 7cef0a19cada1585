import { files } from "virtual:engine";
import { Problem } from "../api/problem";

/** It exists only while offline play is on. */
export const ENGINE_CACHE = "engine";
export const ENGINE_BYTES = Object.values(files).reduce((sum, { sent }) => sum + sent, 0);

// A connection that has sent nothing for this long is treated as lost.
const STALL_MS = 30_000;

type File = (typeof files)["games.zip"];

/** Caches each of the engine's files that is not cached yet, so an interrupted download loses only one file. */
export async function downloadEngine(onProgress?: (bytes: number) => void, signal?: AbortSignal) {
  const cache = await caches.open(ENGINE_CACHE);
  let done = 0;
  for (const file of Object.values(files)) {
    if (!(await cache.match(file.url))) {
      const response = await fetchChecked(file, (share) => onProgress?.(done + share * file.sent), signal);
      await cache.put(file.url, response);
    }
    done += file.sent;
    onProgress?.(done);
  }
}

/** `fetch` can check a hash by itself, but then it reports no progress. */
async function fetchChecked(file: File, onProgress: (share: number) => void, signal?: AbortSignal) {
  const stop = new AbortController();
  const abort = () => stop.abort();
  signal?.throwIfAborted();
  signal?.addEventListener("abort", abort);
  let [received, stall] = [0, setTimeout(abort, STALL_MS)];
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      clearTimeout(stall);
      stall = setTimeout(abort, STALL_MS);
      received += chunk.length;
      onProgress(received / file.bytes);
      output.enqueue(chunk);
    },
  });
  try {
    // The HTTP cache would hold a second copy, and might give a damaged one again.
    const response = await fetch(file.url, { cache: "no-store", signal: stop.signal });
    const content = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
    if (hex(digest) !== file.sha256) throw new Problem(response.status, "download_damaged");
    return new Response(content, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(0, "offline");
  } finally {
    clearTimeout(stall);
  }
}

export const hex = (bytes: Uint8Array) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Deletes the files of earlier builds. */
export async function pruneEngine() {
  if (!(await caches.has(ENGINE_CACHE))) return;
  const cache = await caches.open(ENGINE_CACHE);
  const current = Object.values(files).map(({ url }) => url);
  for (const request of await cache.keys())
    if (!current.includes(new URL(request.url).pathname)) await cache.delete(request);
}
