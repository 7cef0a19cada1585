import { plural, t } from "@lingui/core/macro";
import { useState } from "react";
import { Link } from "wouter";
import { api } from "../../../api/client";
import { useHall } from "../../../api/hall";
import { unwrap } from "../../../api/problem";
import { usePlayer } from "../../../api/session";
import { useLateNavigate } from "../../../lib/useLateNavigate";
import { Page } from "../../../shell/Page";
import { isByDay } from "../../../table/timeControl";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { NotificationSwitch } from "../../account/notifications";
import { TurnMailSwitch } from "../../account/TurnMail";
import { ClockField } from "../Clock";
import { ChatPanel } from "../chat/Chat";
import { Watchers } from "../chat/People";
import { ReactionButton } from "../chat/reactions";
import type { Chat } from "../chat/useChat";
import { Headcount } from "../Headcount";
import { KeepSeat } from "../offers";
import { PastMatches } from "../PastMatches";
import { SeatLink } from "../SeatLink";
import { Seasons } from "../seasons/Seasons";
import { gameTitle, may, type Table, tablePath, tableTitle } from "../tables";
import { duration } from "../time";
import { useRequest } from "../useRequest";
import { refreshTable } from "../useTable";
import { Invite } from "./Invite";
import { SeatList } from "./SeatList";
import { SitAgain, Start } from "./Start";
import { LessonLink, TableLesson, useIsLearning } from "./TableLesson";
import { TableNameDialog } from "./TableName";
import { TableRules } from "./TableRules";

interface Props {
  table: Table;
  connected: number[] | null;
  disconnected: boolean;
  chat: Chat | undefined;
}

export function WaitingRoom({ table, connected, disconnected, chat }: Props) {
  const { code, matches_played: played } = table;
  const navigate = useLateNavigate();
  const [dialog, setDialog] = useState<"browser" | "leave" | "name" | null>(null);
  const close = () => setDialog(null);
  const leaving = useRequest((accepted) => (accepted ? navigate("/") : close()));
  const guest = usePlayer()?.guest;
  const byDay = isByDay(table.turn_seconds);
  const accountsOnly = useHall()?.account_required;
  if (useIsLearning()) return <TableLesson table={table} />;
  // A new table's host has an invitation to send. Everyone else wants to see who has come.
  const inviting = !played && table.role === "host" && !table.listed;
  const lead = played
    ? plural(played, { one: "# match played at this table.", other: "# matches played at this table." })
    : table.listed
      ? t`Anyone can find this table and sit down. If you start without them, they can take a computer's seat.`
      : inviting &&
        (accountsOnly || table.rated
          ? t`Send the link, or read out the code.`
          : t`Send the link, or read out the code. Nobody needs an account.`);

  return (
    <Page title={tableTitle(table)} lead={[table.name && gameTitle(table), lead].filter(Boolean).join(" · ")}>
      {table.seat !== null && (byDay || (played > 0 && !table.listed)) && <KeepSeat {...{ code, byDay }} />}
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
          <LessonLink table={table} />
          <SeatList table={table} connected={connected} />
          <TurnClock table={table} />
          <Watchers table={table} />
          <NotificationSwitch />
          {byDay && <TurnMailSwitch />}
        </section>
        {played > 0 && (
          <section className="panel">
            <Seasons table={table} />
          </section>
        )}
        {chat && (
          <div className="panel">
            <ChatPanel chat={chat} />
          </div>
        )}
        {played > 0 && (
          <PastMatches
            queryKey={[code, played]}
            fetchPage={(query) =>
              unwrap(api.GET("/api/v1/tables/{code}/matches", { params: { path: { code }, query } }))
            }
          />
        )}
        {!inviting && <Invite table={table} />}
      </div>
      <div className="lobby-start">
        {disconnected ? (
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
        {table.seat !== null && <ReactionButton {...{ code, chat }} />}
        {may(table, "set_rules") && <Button onClick={() => setDialog("name")}>{t`Name the table`}</Button>}
        {guest && table.seat !== null && (
          <Button onClick={() => setDialog("browser")}>{t`Change browser`}</Button>
        )}
        <Button onClick={() => setDialog("leave")}>
          {table.seat === null ? t`Leave the table` : t`Give up my seat`}
        </Button>
      </div>
      {dialog === "name" && <TableNameDialog table={table} onClose={close} />}
      {dialog === "browser" && <SeatLink {...{ code, byDay }} onClose={close} />}
      {dialog === "leave" && (
        <Confirm
          title={table.seat === null ? t`Leave the table?` : t`Give up your seat?`}
          action={t`Leave`}
          danger
          busy={leaving.busy}
          onConfirm={() => leaving.send(api.POST("/api/v1/tables/{code}/leave", tablePath(code)))}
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
  const { send, busy } = useRequest(refreshTable);
  const [chosen, setChosen] = useState<number | null>(null);
  const time = table.turn_seconds && duration(table.turn_seconds);
  if (!may(table, "set_clock"))
    return <p className="small soft">{time ? t`Time for a turn: ${time}` : t`No clock`}</p>;
  function set(turn_seconds: number | null) {
    setChosen(turn_seconds);
    send(api.PUT("/api/v1/tables/{code}/clock", { ...tablePath(table.code), body: { turn_seconds } }));
  }
  return (
    <ClockField
      seconds={busy ? chosen : table.turn_seconds}
      required={table.listed}
      samePace={table.role !== "host"}
      onChange={set}
    />
  );
}
