import { plural, t } from "@lingui/core/macro";
import { useState } from "react";
import { Link } from "wouter";
import { api } from "../../../api/client";
import { useHall } from "../../../api/hall";
import { usePlayer } from "../../../api/session";
import { useOnward } from "../../../lib/useOnward";
import { Page } from "../../../shell/Page";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { CallMe } from "../../account/notifications";
import { ClockField } from "../Clock";
import { TalkPanel } from "../chat/Chat";
import { Onlookers } from "../chat/People";
import { ReactionButton } from "../chat/reactions";
import type { Talk } from "../chat/useChat";
import { Headcount } from "../Headcount";
import { SeatLink } from "../SeatLink";
import { at, gameTitle, may, type Table } from "../tables";
import { duration } from "../time";
import { useAsk } from "../useRequest";
import { refreshTable } from "../useTable";
import { Invite } from "./Invite";
import { PastMatches } from "./PastMatches";
import { Chairs } from "./SeatList";
import { SitAgain, Start } from "./Start";
import { TableRules } from "./TableRules";

interface Props {
  table: Table;
  connected: number[] | null;
  outOfTouch: boolean;
  talk: Talk | undefined;
}

export function WaitingRoom({ table, connected, outOfTouch, talk }: Props) {
  const { code, matches_played: played } = table;
  const navigate = useOnward();
  const [sheet, setSheet] = useState<"browser" | "leave" | null>(null);
  const close = () => setSheet(null);
  const leaving = useAsk((accepted) => (accepted ? navigate("/") : close()));
  const guest = usePlayer()?.guest;
  const accountsOnly = useHall()?.account_required;
  // A new table's host has an invitation to send. Everyone else wants to see who has come.
  const inviting = !played && table.role === "host" && !table.listed;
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
          {table.role === "acting_host" && (
            <p
              className="small soft"
              role="status"
            >{t`The host is away. Any of you can add computer players, set the clock, free an absent player's seat and start.`}</p>
          )}
          {table.listed && <Headcount seated />}
          <TableRules table={table} />
          <Chairs table={table} connected={connected} />
          <TurnClock table={table} />
          <Onlookers table={table} />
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
        {outOfTouch ? (
          <p className="banner" role="alert">
            {navigator.onLine ? t`Reconnecting…` : t`Offline. Your place is kept.`}
          </p>
        ) : table.seat === null ? (
          <SitAgain table={table} />
        ) : (
          <Start table={table} connected={connected} />
        )}
      </div>
      <div className="row">
        {table.match_id && (
          <Link className="button" href={`/matches/${table.match_id}`}>{t`Last match`}</Link>
        )}
        {table.seat !== null && <ReactionButton {...{ code, talk }} />}
        {guest && table.seat !== null && (
          <Button onClick={() => setSheet("browser")}>{t`Change browser`}</Button>
        )}
        <Button onClick={() => setSheet("leave")}>
          {table.seat === null ? t`Leave the table` : t`Give up my seat`}
        </Button>
      </div>
      {sheet === "browser" && <SeatLink code={code} onClose={close} />}
      {sheet === "leave" && (
        <Confirm
          title={table.seat === null ? t`Leave the table?` : t`Give up your seat?`}
          action={t`Leave`}
          danger
          busy={leaving.busy}
          onConfirm={() => leaving.ask(api.POST("/api/v1/tables/{code}/leave", at(code)))}
          onClose={close}
        >
          <p>
            {table.role !== "host" || table.seats.some(({ bot, number }) => !bot && number !== table.seat)
              ? t`The others keep the table.`
              : t`You are the last person here, so the table will close.`}
          </p>
        </Confirm>
      )}
    </Page>
  );
}

function TurnClock({ table }: { table: Table }) {
  const { ask, busy } = useAsk(refreshTable);
  const [chosen, setChosen] = useState<number | null>(null);
  const time = table.turn_seconds && duration(table.turn_seconds);
  if (!may(table, "set_clock"))
    return <p className="small soft">{time ? t`Time for a turn: ${time}` : t`No clock`}</p>;
  function set(turn_seconds: number | null) {
    setChosen(turn_seconds);
    ask(api.PUT("/api/v1/tables/{code}/clock", { ...at(table.code), body: { turn_seconds } }));
  }
  return <ClockField seconds={busy ? chosen : table.turn_seconds} required={table.listed} onChange={set} />;
}
