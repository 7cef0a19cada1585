import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";
import { asProblem } from "../api/problem";
import { sessionQuery } from "../api/session";
import { offlinePlay } from "../device/offline";
import { useStore } from "../lib/store";
import { OfflineOffer } from "./OfflineSwitch";

function watchConnection(changed: () => void) {
  const watching = new AbortController();
  for (const event of ["online", "offline"]) addEventListener(event, changed, { signal: watching.signal });
  return () => watching.abort();
}

/** Returns whether the hall is out of reach. A browser with a signal that carries nothing still says that it is online. */
export function useOffline() {
  const online = useSyncExternalStore(watchConnection, () => navigator.onLine);
  const { failureReason, errorUpdateCount, data } = useQuery(sessionQuery);
  const neverAnswered = !data && (!!failureReason || errorUpdateCount > 0);
  return !online || (failureReason ? asProblem(failureReason).code === "offline" : neverAnswered);
}

/** Says what can be done while the hall is out of reach. With offline play that is no fault, so it is said quietly. */
export function OfflineBanner() {
  const [offline, { ready }] = [useOffline(), useStore(offlinePlay)];
  if (!offline) return null;
  if (ready) return <p className="badge offline-note" role="status">{t`Offline. Solo games still work.`}</p>;
  return (
    <div className="banner" role="status">
      {t`You are offline. Your matches are saved, but playing needs the network.`}
      <OfflineOffer />
    </div>
  );
}
