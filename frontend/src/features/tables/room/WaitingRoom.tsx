import { t } from "@lingui/core/macro";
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
import { ChatPanel } from "../chat/Chat";
import { Watchers } from "../chat/People";
import { ReactionButton } from "../chat/reactions";
import type { Chat } from "../chat/useChat";
import { Headcount } from "../Headcount";
import { KeepSeat } from "../offers";
import { PastMatches } from "../PastMatches";
import { SeatLink } from "../SeatLink";
import { Seasons } from "../seasons/Seasons";
import { TableNameDialog } from "../TableName";
import { may, type Table, tablePath, tableTitle } from "../tables";
import { useRequest } from "../useRequest";
import { Invite } from "./Invite";
import { SeatList } from "./SeatList";
import { SitAgain, Start } from "./Start";
import { LessonLink, TableLesson, useIsLearning } from "./TableLesson";
import { TableRules } from "./TableRules";
import { TableSettings } from "./TableSettings";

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
  const reactions = table.seat !== null && <ReactionButton {...{ code, chat }} />;
  if (useIsLearning()) return <TableLesson table={table} />;
  // A new table's host has an invitation to send. Everyone else wants to see who has come.
  const inviting = !played && table.role === "host" && !table.listed;
  const advice = inviting
    ? accountsOnly || table.rated
      ? t`Send the link, or read out the code.`
      : t`Send the link, or read out the code. Nobody needs an account.`
    : table.listed &&
      !played &&
      t`Anyone can find this table and sit down. If you start without them, they can take a computer's seat.`;

  return (
    <Page title={tableTitle(table)} lead={advice || undefined}>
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
          <TableRules table={table} withGame={!!table.name} />
          <SeatList table={table} connected={connected} />
          <LessonLink table={table} />
          <Watchers table={table} />
          <TableSettings table={table} />
          <NotificationSwitch>{byDay && <TurnMailSwitch />}</NotificationSwitch>
        </section>
        {played > 0 && (
          <section className="panel">
            <Seasons table={table} />
          </section>
        )}
        {chat && (
          <div className="panel">
            <ChatPanel chat={chat}>{reactions}</ChatPanel>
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
      <div className="row lobby-actions">
        {table.match_id && (
          <Link className="button" href={`/matches/${table.match_id}`}>{t`Last match`}</Link>
        )}
        {!chat && reactions}
        {may(table, "set_rules") && (
          <Button onClick={() => setDialog("name")}>
            {table.name ? t`Rename the table` : t`Name the table`}
          </Button>
        )}
        {guest && table.seat !== null && (
          <Button onClick={() => setDialog("browser")}>{t`Change browser`}</Button>
        )}
        <Button onClick={() => setDialog("leave")}>{t`Leave the table`}</Button>
      </div>
      {dialog === "name" && <TableNameDialog table={table} onClose={close} />}
      {dialog === "browser" && <SeatLink {...{ code, byDay }} onClose={close} />}
      {dialog === "leave" && (
        <Confirm
          title={t`Leave the table?`}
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
