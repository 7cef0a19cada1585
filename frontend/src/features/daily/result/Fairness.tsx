import { t } from "@lingui/core/macro";
import type { Daily } from "../days";

export function Fairness({ daily }: { daily: Daily }) {
  return (
    <div className="daily-fairness small">
      <p className="soft">{t`Everyone plays the same deals, so a determined person can preview them.`}</p>
      <details>
        <summary>{t`How the Daily is kept fair`}</summary>
        <div className="stack soft">
          <p>{t`Every deal follows from one secret seed. Its SHA-256 fingerprint, the commitment, is shown from the start and the seed at the close, so anyone can check that the deals never changed.`}</p>
          <p>{t`The computer players always answer the same play in the same way, so equal play gives an equal score.`}</p>
          <p>{t`A browser that has shown the deals to one player cannot rank another on the boards for everyone. Another browser gets round that.`}</p>
          <p>
            <b>{t`Commitment`}</b> <code>{daily.commitment}</code>
          </p>
          <p>
            <b>{t`Seed`}</b> {daily.seed ? <code>{daily.seed}</code> : t`Secret until the close`}
          </p>
        </div>
      </details>
    </div>
  );
}
