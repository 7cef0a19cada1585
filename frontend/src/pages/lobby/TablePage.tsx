import "./waiting-room.css";
import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Redirect } from "wouter";
import { useLocationProperty } from "wouter/use-browser-location";
import { asProblem } from "../../api/problem";
import { refusals } from "../../lobby/tables";
import { useTableReactions } from "../../multiplayer/reactions";
import { SeatMoved } from "../../multiplayer/SeatMoved";
import { useTable } from "../../multiplayer/useTable";
import { useTalk } from "../../multiplayer/useTalk";
import { Page } from "../../shell/Page";
import { Failed, Loading } from "../../shell/states";
import { Claim, Closed, Invitation } from "./Arrival";
import { WaitingRoom } from "./WaitingRoom";

/** Where an invite link leads: to a seat, the waiting room, the match in play, or the reason why not. */
export default function TablePage({ params: { code } }: { params: { code: string } }) {
  const { query, refused, connected, stream } = useTable(code);
  const [, kind, secret] =
    useLocationProperty(() => location.hash).match(/^#(seat|given)=([\w-]{1,32})/) ?? [];
  const [satAt, setSatAt] = useState<string>();
  const { data: table, error } = query;
  useTableReactions(stream, table);
  const talk = useTalk(stream, table);

  if (error && (refused || !table)) {
    const { code: reason } = asProblem(error);
    if (reason === "table_expired" || reason === "unknown_table") return <Closed reason={reason} />;
    return (
      <Page title={t`Invitation`} hideTitle>
        <Failed error={error} retry={() => query.refetch()} wording={refusals} />
      </Page>
    );
  }
  if (!table) return <Loading />;
  if (table.seat !== null) {
    if (satAt !== code) setSatAt(code);
    if (table.status === "playing") return <Redirect to={`/matches/${table.match_id}`} replace />;
    if (secret) return <Redirect to={`/t/${code}`} replace />;
    return <WaitingRoom table={table} connected={connected} talk={talk} />;
  }
  if (secret) return <Claim key={secret} table={table} secret={secret} given={kind === "given"} />;
  if (table.unseated === "removed" || table.unseated === "left") return <Closed reason={table.unseated} />;
  if (table.unseated === "moved") return <SeatMoved />;
  if (table.watching && table.status === "playing")
    return <Redirect to={`/matches/${table.match_id}`} replace />;
  if (!table.joinable && !table.watchers_allowed)
    return <Closed reason={table.status === "playing" ? "table_started" : "table_full"} />;
  return <Invitation {...{ table, talk }} unseated={satAt === code} />;
}
