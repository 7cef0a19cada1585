import { useEffect, useEffectEvent, useState } from "react";
import { api } from "../../../api/client";
import { matchPath } from "../../../api/matches";
import { unwrap } from "../../../api/problem";
import type { Entry, Match } from "../../../api/types";
import type { Playback } from "../../../table/screen/playback";
import { isByDay } from "../../../table/timeControl";
import { useSubscribed } from "../../account/notifications";

// The server treats a page as visible for 30 seconds after each report.
const LOOKING_EVERY_MS = 20_000;
const MOST_ENTRIES = 1000;

async function fetchMissed({ id, seq }: Match, signal: AbortSignal) {
  const { seen } = await unwrap(api.GET("/api/v1/matches/{id}/attention", { ...matchPath({ id }), signal }));
  const params = { path: { id }, query: { after: Math.max(seen, seq - MOST_ENTRIES) } };
  return (await unwrap(api.GET("/api/v1/matches/{id}/log", { params, signal }))).results as Entry[];
}

/**
 * Tells the server while a match at a table is in sight, so that it sends no notification, and how much has been seen.
 * Returns the entries that were made while it was out of sight, on any device.
 */
export function useLastLook(playback: Playback, match: Match) {
  const [missed, setMissed] = useState<Entry[]>([]);
  const id = match.kind === "table" && match.status === "playing" && match.seat !== null ? match.id : null;
  const notified = useSubscribed(!!id) || isByDay(match.turn_seconds);
  const current = useEffectEvent(() => ({ notified, match: playback.get().match ?? match }));
  useEffect(() => {
    if (!id) return;
    const running = new AbortController();
    let caughtUp = false;
    function say(looking: boolean) {
      const body = { looking, seen: caughtUp ? current().match.seq : null };
      api
        .PUT("/api/v1/matches/{id}/attention", { ...matchPath({ id: id as string }), body, keepalive: true })
        .catch(() => null);
      caughtUp &&= looking;
    }
    async function comeBack() {
      const entries = await fetchMissed(current().match, running.signal).catch(() => null);
      if (running.signal.aborted || document.hidden) return;
      if (entries) setMissed(entries);
      caughtUp = !!entries;
      say(true);
    }
    const timer = setInterval(() => {
      if (!document.hidden && !caughtUp) comeBack();
      else if (!document.hidden && current().notified) say(true);
    }, LOOKING_EVERY_MS);
    document.addEventListener("visibilitychange", () => (document.hidden ? say(false) : comeBack()), running);
    if (!document.hidden) comeBack();
    return () => {
      clearInterval(timer);
      running.abort();
      if (!document.hidden) say(false);
    };
  }, [id]);
  return { missed, dismiss: () => setMissed([]) };
}
