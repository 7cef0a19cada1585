import { t } from "@lingui/core/macro";
import { useState } from "react";
import { CopyField } from "../../../ui/CopyField";
import QrCode from "../QrCode";
import { formatCode, type Table } from "../tables";

export function Invite({ table: { code, invite_url: url, role } }: { table: Table }) {
  const [first] = useState(code);
  const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);
  return (
    <section className="panel stack" aria-label={t`Invitation`}>
      <div className="invite-head">
        <p>
          <span className="small soft">{t`Table code`}</span>
          <b className="invite-code" translate="no">
            {formatCode(code)}
          </b>
        </p>
        {!local && <QrCode url={url} />}
      </div>
      {code !== first && (
        <p className="banner">{t`This link is new. Send it to anyone who has yet to come.`}</p>
      )}
      <CopyField label={t`Invite link`} value={url} />
      {local && (
        <p className="small soft">
          {t`This link works only on this computer.`}{" "}
          {role === "host" && (
            <>
              {t`To let your network in, start Cardhall with:`} <code>cardhall serve --host 0.0.0.0</code>
            </>
          )}
        </p>
      )}
    </section>
  );
}
