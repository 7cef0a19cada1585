import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Rows, useMyRows } from "../../lobby/rows";
import { JoinTable, OpenTable } from "../../lobby/TableDialogs";
import { Page } from "../../shell/Page";
import { Empty } from "../../shell/states";
import { Button } from "../../ui/Button";

export default function TablesPage() {
  const [asking, setAsking] = useState<"open" | "join" | null>(null);
  const close = () => setAsking(null);
  const rows = useMyRows();
  return (
    <Page title={t`Tables`} narrow>
      <div className="row wide-buttons">
        <Button kind="primary" onClick={() => setAsking("open")}>{t`Invite friends`}</Button>
        <Button onClick={() => setAsking("join")}>{t`Join by code`}</Button>
      </div>
      {rows.length ? (
        <Rows rows={rows} label={t`Your tables`} />
      ) : (
        <Empty title={t`No table yet`} cards={["JS", "QH", "KC"]}>
          <p className="soft">{t`Open one and send its link. It keeps that link from one evening to the next.`}</p>
        </Empty>
      )}
      {asking === "open" && <OpenTable onClose={close} />}
      {asking === "join" && <JoinTable onClose={close} />}
    </Page>
  );
}
