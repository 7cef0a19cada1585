import { plural, t } from "@lingui/core/macro";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { api } from "../../api/client";
import { useHall } from "../../api/hall";
import { usePlayer } from "../../api/session";
import { at, chairName, gameTitle, type Table } from "../../lobby/tables";
import { ClockField } from "../../multiplayer/Clock";
import { ReactionButton } from "../../multiplayer/reactions";
import { SeatLink } from "../../multiplayer/SeatLink";
import { duration } from "../../multiplayer/time";
import { useAsk } from "../../multiplayer/useAsk";
import { refreshTable } from "../../multiplayer/useTable";
import { Page } from "../../shell/Page";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Chairs } from "./Chairs";
import { Invite } from "./Invite";
import { TableRules } from "./TableRules";

interface Props {
  table: Table;
  connected: number[] | null;
}

export function WaitingRoom({ table, connected }: Props) {
  const { code, matches_played: played } = table;
  const [, navigate] = useLocation();
  const [sheet, setSheet] = useState<"browser" | "leave" | null>(null);
  const close = () => setSheet(null);
  const leaving = useAsk((accepted) => (accepted ? navigate("/") : close()));
  const guest = usePlayer()?.guest;
  const accountsOnly = useHall()?.account_required;
  // A new table's host has an invitation to send. Everyone else wants to see who has come.
  const inviting = !played && table.seat === table.host;
  const lead = played
    ? plural(played, { one: "# match played at this table.", other: "# matches played at this table." })
    : inviting &&
      (accountsOnly
        ? t`Send the link, or read out the code.`
        : t`Send the link, or read out the code. Nobody needs an account.`);

  return (
    <Page title={gameTitle(table)} lead={lead}>
      <div className="columns waiting-room">
        {inviting && <Invite table={table} />}
        <section className="panel stack" aria-label={t`Players`}>
          {table.host_gone && (
            <p className="small soft" role="status">{t`The host has gone, so any of you can act as host.`}</p>
          )}
          <TableRules table={table} />
          <Chairs table={table} connected={connected} />
          <TurnClock table={table} />
        </section>
        {!inviting && <Invite table={table} />}
      </div>
      <div className="lobby-start">
        <Start table={table} connected={connected} />
      </div>
      <div className="row">
        {table.match_id && (
          <Link className="button" href={`/matches/${table.match_id}`}>{t`Last match`}</Link>
        )}
        <ReactionButton to={code} />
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
  return <ClockField seconds={busy ? chosen : table.turn_seconds} onChange={set} />;
}
