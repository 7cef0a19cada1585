import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { useState } from "react";
import { explain } from "../api/wording";
import { ENGINE_BYTES } from "../device/download";
import { canPlayOffline, download, install, offlinePlay, turnOff, turnOn } from "../device/offline";
import { useAllStoredMatches } from "../device/useStored";
import { Store, useStore } from "../lib/store";
import { toast } from "../ui/Announcer";
import { Button } from "../ui/Button";
import { Confirm, Dialog } from "../ui/Dialog";
import { Toggle } from "../ui/forms";

const megabytes = (bytes: number) =>
  i18n.number(bytes / 1e6, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** The one switch for offline play, with the size and progress of its download. */
export function OfflineSwitch() {
  const { on, ready } = useStore(offlinePlay);
  const { error } = useStore(download);
  const hasUnfinished = useAllStoredMatches().some(({ ending }) => !ending);
  const [confirming, setConfirming] = useState(false);
  if (!canPlayOffline())
    return (
      <p className="small soft">
        {isSecureContext
          ? t`This browser cannot play offline. Private browsing and lockdown modes often prevent it.`
          : t`Offline play needs HTTPS, which this hall does not have.`}
      </p>
    );
  function switchOff() {
    setConfirming(false);
    turnOff().catch((error) => toast(explain(error)));
  }
  const size = megabytes(ENGINE_BYTES);
  return (
    <div className="toggles offline-switch">
      <Toggle
        label={t`Play offline`}
        checked={on}
        onChange={(wanted) => (wanted ? turnOn() : hasUnfinished ? setConfirming(true) : switchOff())}
      />
      {on && (!ready || error) ? (
        <Download />
      ) : (
        <p className="small soft" role="status">
          {ready
            ? t`Ready. New solo matches are played and saved on this device.`
            : t`One download of ${size} MB lets you play solo with no signal.`}
        </p>
      )}
      {confirming && (
        <Confirm
          title={t`Turn off offline play?`}
          action={t`Turn off`}
          danger
          onConfirm={switchOff}
          onClose={() => setConfirming(false)}
        >
          <p>{t`Unfinished matches on this device will be deleted. Finished ones stay in your history.`}</p>
        </Confirm>
      )}
    </div>
  );
}

function Download() {
  const { bytes, error } = useStore(download);
  const [done, size] = [megabytes(bytes), megabytes(ENGINE_BYTES)];
  return (
    <>
      <progress aria-label={t`Download`} value={bytes} max={ENGINE_BYTES} />
      {error && !error.transient ? (
        <p className="small bad" role="alert">
          {explain(error)} <Button onClick={install}>{t`Try again`}</Button>
        </p>
      ) : (
        <p className="small soft">
          {error
            ? t`${done} of ${size} MB. The download will go on when there is a connection.`
            : bytes < ENGINE_BYTES
              ? t`Downloading: ${done} of ${size} MB`
              : t`Getting ready…`}
        </p>
      )}
    </>
  );
}

const offering = new Store(false);

/** A button for when the connection has dropped. It renders nothing once offline play is on, or where it cannot be. */
export function OfflineOffer() {
  const { on } = useStore(offlinePlay);
  if (on || !canPlayOffline()) return null;
  return <Button className="offline-offer" onClick={() => offering.set(true)}>{t`Get offline play`}</Button>;
}

/** The dialog that the offer opens. It stands apart, since the offer goes when the connection returns. */
export function OfflineDialog() {
  if (!useStore(offering)) return null;
  return (
    <Dialog title={t`Offline play`} onClose={() => offering.set(false)}>
      <OfflineSwitch />
      <p className="small soft">{t`Matches already begun, tables, the Daily and rated matches still need the network.`}</p>
    </Dialog>
  );
}
