import "./tables.css";
import { t } from "@lingui/core/macro";

/** A full dot or a broken ring, so that colour is not the only sign. */
export function Presence({ connected }: { connected: boolean }) {
  const label = connected ? t`Connected` : t`Not connected`;
  return (
    <span className="presence" role="img" aria-label={label} title={label} data-on={connected || undefined} />
  );
}
