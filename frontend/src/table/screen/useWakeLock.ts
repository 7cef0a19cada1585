import { useEffect, useState } from "react";
import type { Match } from "../../api/types";

// A forgotten table must not flatten the battery.
const IDLE_MS = 10 * 60_000;

/** Keeps the screen awake while the match moves. Over plain HTTP, browsers have no way to. */
export function useWakeLock({ seq, status }: Match) {
  const [idleAt, setIdleAt] = useState<number | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setIdleAt(seq), IDLE_MS);
    return () => clearTimeout(timer);
  }, [seq]);

  const wanted = status === "playing" && idleAt !== seq;
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const release = () => lock?.then((held) => held?.release());
    const listening = new AbortController();
    const { signal } = listening;
    // WebKit refuses the lock unless there has just been a tap, so after a refusal the next tap asks again.
    const refused = () => {
      addEventListener("click", request, { once: true, signal });
      return null;
    };
    function request() {
      release();
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(refused);
    }
    request();
    // The browser takes the lock back whenever the tab is hidden.
    document.addEventListener("visibilitychange", request, { signal });
    return () => {
      listening.abort();
      release();
    };
  }, [wanted]);
}
