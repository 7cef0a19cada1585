import { plural, t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { api } from "../../../api/client";
import { isByDay } from "../../../table/timeControl";
import { Button } from "../../../ui/Button";
import { may, nameAtSeat, type Table, tablePath } from "../tables";
import { duration } from "../time";
import { useRequest } from "../useRequest";
import { refreshTable } from "../useTable";

const ALONE_FOR_MS = 15_000;

function useHasWaited() {
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setWaited, ALONE_FOR_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return waited;
}

/** Lets a host sit down again, if their seat was freed while they were away. */
export function SitAgain({ table }: { table: Table }) {
  const { send, busy } = useRequest(refreshTable);
  if (!table.joinable)
    return <p className="lobby-wait" role="status">{t`Every seat is taken. Free one, to sit down again.`}</p>;
  const sit = () => send(api.POST("/api/v1/tables/{code}/join", tablePath(table.code)));
  return <Button kind="primary" busy={busy} onClick={sit}>{t`Take a seat again`}</Button>;
}

/** Fills the free seats with computer players and starts, so that nobody is left waiting in an empty hall. */
function FillUp({ table, kind }: { table: Table; kind?: "primary" }) {
  const { send, busy } = useRequest(refreshTable);
  const free = table.size - table.seats.length;
  async function fillAndStart() {
    for (let added = 0; added < free; added++) {
      const adding = api.POST("/api/v1/tables/{code}/bots", {
        ...tablePath(table.code),
        body: { level: "medium" },
      });
      // A person may have taken the seat meanwhile.
      if (!(await adding).response.ok) break;
    }
    return api.POST("/api/v1/tables/{code}/start", tablePath(table.code));
  }
  return (
    <Button
      kind={kind}
      busy={busy}
      onClick={() => send(fillAndStart())}
    >{t`Start now, with computer players`}</Button>
  );
}

/** Shows the button that starts the match, or says what the table is waiting for. */
export function Start({ table, connected }: { table: Table; connected: number[] | null }) {
  const { code, host, match_id: last } = table;
  const { send, busy } = useRequest(refreshTable);
  const missing = Math.min(...table.seat_counts) - table.seats.length;
  // A rematch need not wait at all for a host who has not come back.
  const hostAbsent = last && connected && host !== null && !connected.includes(host);
  const mayStart = may(table, "start") || hostAbsent;
  const name = host === null ? t`the host` : nameAtSeat(table, host);
  const waited = useHasWaited();
  const offersBots = table.listed && waited && table.seats.length < table.size && may(table, "add_bots");
  const start = () => send(api.POST(`/api/v1/tables/{code}/${last ? "rematch" : "start"}`, tablePath(code)));
  const byDay = isByDay(table.turn_seconds);
  const time = duration(table.turn_seconds ?? 0);
  const byItself =
    table.starts_when_full &&
    table.seats.length < table.size &&
    t`It starts by itself when the last seat is taken.`;
  if (missing > 0 && offersBots && !byDay) return <FillUp table={table} kind="primary" />;
  if (missing > 0)
    return (
      <p className="lobby-wait" role="status">
        {byItself ||
          plural(missing, { one: "Waiting for # more player.", other: "Waiting for # more players." })}
      </p>
    );
  const timed = host !== null && (last || table.seats.length === table.size);
  if (!mayStart)
    return (
      <p className="lobby-wait" role="status">
        {byItself || t`Waiting for ${name} to start.`}{" "}
        {timed && (byDay ? t`After ${time}, any of you can.` : t`After a minute, any of you can.`)}
      </p>
    );
  return (
    <>
      {byItself && <p className="small soft">{byItself}</p>}
      {offersBots && !byDay && <FillUp table={table} />}
      <Button kind={byItself ? "plain" : "primary"} busy={busy} onClick={start}>
        {last ? t`Start the rematch` : byItself ? t`Start now` : t`Start the match`}
      </Button>
    </>
  );
}
