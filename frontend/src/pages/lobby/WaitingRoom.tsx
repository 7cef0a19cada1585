import { plural, t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import { api } from "../../api/client";
import { useHall } from "../../api/hall";
import { usePlayer } from "../../api/session";
import { useOnward } from "../../lib/useOnward";
import { at, chairName, gameTitle, mayHostTable, type Table } from "../../lobby/tables";
import { ClockField } from "../../multiplayer/Clock";
import { CallMe } from "../../multiplayer/push";
import { ReactionButton } from "../../multiplayer/reactions";
import { SeatLink } from "../../multiplayer/SeatLink";
import { TalkPanel } from "../../multiplayer/Talk";
import { duration } from "../../multiplayer/time";
import { useAsk } from "../../multiplayer/useAsk";
import { refreshTable } from "../../multiplayer/useTable";
import type { Talk } from "../../multiplayer/useTalk";
import { Watchers } from "../../multiplayer/Watchers";
import { Page } from "../../shell/Page";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Chairs } from "./Chairs";
import { Invite } from "./Invite";
import { PastMatches } from "./PastMatches";
import { TableRules } from "./TableRules";

interface Props {
  table: Table;
  connected: number[] | null;
}

export function WaitingRoom({ table, connected, talk }: Props & { talk: Talk | undefined }) {
  const { code, matches_played: played } = table;
  const navigate = useOnward();
  const [sheet, setSheet] = useState<"browser" | "leave" | null>(null);
  const close = () => setSheet(null);
  const leaving = useAsk((accepted) => (accepted ? navigate("/") : close()));
  const guest = usePlayer()?.guest;
  const accountsOnly = useHall()?.account_required;
  // A new table's host has an invitation to send. Everyone else wants to see who has come.
  const inviting = !played && table.seat === table.host && !table.listed;
  const lead = played
    ? plural(played, { one: "# match played at this table.", other: "# matches played at this table." })
    : table.listed
      ? t`Anyone can find this table and sit down. If you start without them, they can take a computer's seat.`
      : inviting &&
        (accountsOnly
          ? t`Send the link, or read out the code.`
          : t`Send the link, or read out the code. Nobody needs an account.`);

  return (
    <Page title={gameTitle(table)} lead={lead}>
      <div className="columns waiting-room">
        {inviting && <Invite table={table} />}
        <section className="panel stack waiting-players" aria-label={t`Players`}>
          {table.host_gone && (
            <p className="small soft" role="status">{t`The host has gone, so any of you can act as host.`}</p>
          )}
          <TableRules table={table} />
          <Chairs table={table} connected={connected} />
          <TurnClock table={table} />
          <Watchers table={table} />
          <CallMe />
        </section>
        {talk && (
          <div className="panel">
            <TalkPanel talk={talk} />
          </div>
        )}
        <PastMatches table={table} />
        {!inviting && <Invite table={table} />}
      </div>
      <div className="lobby-start">
        {table.listed && <FillUp table={table} />}
        <Start table={table} connected={connected} />
      </div>
      <div className="row">
        {table.match_id && (
          <Link className="button" href={`/matches/${table.match_id}`}>{t`Last match`}</Link>
        )}
        <ReactionButton {...{ code, talk }} />
        {guest && <Button onClick={() => setSheet("browser")}>{t`Change browser`}</Button>}
        <Button onClick={() => setSheet("leave")}>{t`Give up my seat`}</Button>
      </div>
      {sheet === "browser" && <SeatLink code={code} onClose={close} />}
      {sheet === "leave" && (
        <Confirm
          title={t`Give up your seat?`}
          action={t`Leave`}
          danger
          busy={leaving.busy}
          onConfirm={() => leaving.ask(api.POST("/api/v1/tables/{code}/leave", at(code)))}
          onClose={close}
        >
          <p>
            {table.seats.some(({ bot, number }) => !bot && number !== table.seat)
              ? t`The others keep the table. Your wins here are forgotten.`
              : t`You are the last person here, so the table will close.`}
          </p>
        </Confirm>
      )}
    </Page>
  );
}

const ALONE_FOR_MS = 15_000;

/** So that nobody is left waiting in an empty hall. */
function FillUp({ table }: { table: Table }) {
  const [waited, setWaited] = useState(false);
  const { ask, busy } = useAsk(refreshTable);
  useEffect(() => {
    const timer = setTimeout(setWaited, ALONE_FOR_MS, true);
    return () => clearTimeout(timer);
  }, []);
  const free = table.size - table.seats.length;
  if (!waited || !free || !mayHostTable(table)) return null;
  async function fillAndStart() {
    for (let added = 0; added < free; added++) {
      const adding = api.POST("/api/v1/tables/{code}/bots", { ...at(table.code), body: { level: "medium" } });
      // Someone may have come meanwhile.
      if (!(await adding).response.ok) break;
    }
    return api.POST("/api/v1/tables/{code}/start", at(table.code));
  }
  return (
    <Button
      kind="primary"
      busy={busy}
      onClick={() => ask(fillAndStart())}
    >{t`Start now, with computer players`}</Button>
  );
}

function Start({ table, connected }: Props) {
  const { code, seat, host, match_id: last } = table;
  const { ask, busy } = useAsk(refreshTable);
  const missing = Math.min(...table.seat_counts) - table.seats.length;
  // A rematch need not wait at all for a host who has not come back.
  const hostAbsent = last && connected && host !== null && !connected.includes(host);
  const mayStart = seat === host || table.anyone_may_start || hostAbsent;
  const name = chairName(table, host);
  const start = () => ask(api.POST(`/api/v1/tables/{code}/${last ? "rematch" : "start"}`, at(code)));
  if (missing > 0)
    return (
      <p className="lobby-wait" role="status">
        {plural(missing, { one: "Waiting for # more player.", other: "Waiting for # more players." })}
      </p>
    );
  const timed = last || table.seats.length === table.size;
  if (!mayStart)
    return (
      <p className="lobby-wait" role="status">
        {t`Waiting for ${name} to start.`} {timed && t`After a minute, any of you can.`}
      </p>
    );
  return (
    <Button kind="primary" busy={busy} onClick={start}>
      {last ? t`Start the rematch` : t`Start the match`}
    </Button>
  );
}

function TurnClock({ table }: { table: Table }) {
  const { ask, busy } = useAsk(refreshTable);
  const [chosen, setChosen] = useState<number | null>(null);
  const time = table.turn_seconds && duration(table.turn_seconds);
  if (table.seat !== table.host && !table.host_gone)
    return <p className="small soft">{time ? t`Time for a turn: ${time}` : t`No clock`}</p>;
  function set(turn_seconds: number | null) {
    setChosen(turn_seconds);
    ask(api.PUT("/api/v1/tables/{code}/clock", { ...at(table.code), body: { turn_seconds } }));
  }
  return <ClockField seconds={busy ? chosen : table.turn_seconds} required={table.listed} onChange={set} />;
}
