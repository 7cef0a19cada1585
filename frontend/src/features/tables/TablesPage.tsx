import { t } from "@lingui/core/macro";
import { useState } from "react";
import { useHall } from "../../api/hall";
import { useListingError } from "../../api/matches";
import { explain } from "../../api/wording";
import { Page } from "../../shell/Page";
import { Button } from "../../ui/Button";
import { Rows } from "../../ui/Rows";
import { OpenTables, PlayWithPeople } from "./OpenTables";
import { JoinTable, OpenTable } from "./TableDialogs";
import { useMyRows } from "./useMyRows";

export default function TablesPage() {
  const [asking, setAsking] = useState<"open" | "join" | "people" | null>(null);
  const close = () => setAsking(null);
  const [rows, listing] = [useMyRows(), useHall()?.listing];
  const error = useListingError();
  return (
    <Page title={t`Tables`} narrow>
      <div className="row wide-buttons">
        <Button kind="primary" onClick={() => setAsking("open")}>{t`Invite friends`}</Button>
        <Button onClick={() => setAsking("join")}>{t`Join by code`}</Button>
        {listing && <Button onClick={() => setAsking("people")}>{t`Play with people`}</Button>}
      </div>
      {error && (
        <p className="banner" role="alert">
          {explain(error)} {t`Your tables cannot be shown just now.`}
        </p>
      )}
      {rows.length ? (
        <Rows rows={rows} label={t`Your tables`} />
      ) : (
        !error && (
          <p className="soft">{t`A table of your own keeps its link from one evening to the next.`}</p>
        )
      )}
      {listing && <OpenTables />}
      {asking === "people" && <PlayWithPeople onClose={close} />}
      {asking === "open" && <OpenTable onClose={close} />}
      {asking === "join" && <JoinTable onClose={close} />}
    </Page>
  );
}
