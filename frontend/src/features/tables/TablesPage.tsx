import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../../api/client";
import { useHall } from "../../api/hall";
import { useListingError } from "../../api/matches";
import { unwrap } from "../../api/problem";
import { usePlayer } from "../../api/session";
import { explain } from "../../api/wording";
import { listOf } from "../../lib/text";
import { Page } from "../../shell/Page";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Rows } from "../../ui/Rows";
import { InviteFriends } from "./InviteFriends";
import { JoinByCode } from "./JoinByCode";
import { OpenTables, PlayWithPeople } from "./OpenTables";
import { nameAtSeat, tableTitle } from "./tables";
import { useMyRows } from "./useMyRows";

export default function TablesPage() {
  const [asking, setAsking] = useState<"invite" | "join" | "people" | null>(null);
  const close = () => setAsking(null);
  const [rows, listing] = [useMyRows(), useHall()?.listing];
  const error = useListingError();
  return (
    <Page title={t`Tables`} narrow>
      <div className="row wide-buttons">
        <Button kind="primary" onClick={() => setAsking("invite")}>{t`Invite friends`}</Button>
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
      <ExpiredTables />
      {listing && <OpenTables />}
      {asking === "people" && <PlayWithPeople onClose={close} />}
      {asking === "invite" && <InviteFriends onClose={close} />}
      {asking === "join" && <JoinByCode onClose={close} />}
    </Page>
  );
}

function ExpiredTables() {
  const player = usePlayer()?.id;
  const { data } = useQuery({
    queryKey: ["tables", player, "expired"],
    queryFn: () => unwrap(api.GET("/api/v1/tables", { params: { query: { expired: true } } })),
    enabled: !!player,
    gcTime: 0,
  });
  if (!data?.results.length) return null;
  const rows = data.results.map((table) => ({
    href: `/t/${table.code}`,
    picture: <Icon name="pause" />,
    title: tableTitle(table),
    text: listOf(table.seats.map(({ number }) => nameAtSeat(table, number))),
  }));
  return (
    <details>
      <summary>{t`Tables that you can reopen`}</summary>
      <Rows rows={rows} label={t`Tables that you can reopen`} />
    </details>
  );
}
