import "./waiting-room.css";
import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Redirect } from "wouter";
import { useLocationProperty } from "wouter/use-browser-location";
import { asProblem } from "../../../api/problem";
import { Page } from "../../../shell/Page";
import { Loading } from "../../../shell/placeholders";
import { Failed } from "../../../shell/states";
import { useTableReactions } from "../chat/reactions";
import { useChat } from "../chat/useChat";
import { may, refusals } from "../tables";
import { Unseated } from "../Unseated";
import { useTable } from "../useTable";
import { Claim, Closed, Invitation, Reopen } from "./Arrival";
import { WaitingRoom } from "./WaitingRoom";

/** The page at an invite link. It offers a seat, shows the waiting room, goes to the match, or says why it cannot. */
export default function TablePage({ params }: { params: { code: string } }) {
  // When the table's code changes, the address follows it. Requests keep the first code, so the stream stays open.
  const [code, setCode] = useState(params.code);
  const [address, setAddress] = useState(code);
  const { query, refused, connected, disconnected, stream } = useTable(code);
  const [, kind, secret] =
    useLocationProperty(() => location.hash).match(/^#(seat|given)=([\w-]{1,32})/) ?? [];
  const { data: table, error } = query;
  if (params.code !== address) {
    setAddress(params.code);
    if (params.code !== table?.code) setCode(params.code);
  }
  useTableReactions(stream, table);
  const chat = useChat(stream, table);
  const claim = secret && <Claim key={secret} {...{ code, secret }} given={kind === "given"} />;

  if (error && (refused || !table)) {
    const { code: reason, params } = asProblem(error);
    if (params.reason === "replaced") return claim || <Unseated reason="new_code" />;
    if (params.may_reopen) return <Reopen code={code} />;
    if (reason === "table_expired" || reason === "unknown_table") return <Closed reason={reason} />;
    return (
      <Page title={t`Invitation`} hideTitle>
        <Failed error={error} retry={() => query.refetch()} wording={refusals} />
      </Page>
    );
  }
  if (!table) return <Loading />;
  const [{ seat, role, unseated }, playing] = [table, table.status === "playing"];
  if (claim && seat === null && !table.queued) return claim;
  if (role === "removed") return <Unseated reason="removed" />;
  if (!may(table, "come")) return <Unseated reason="new_code" />;
  if (playing && may(table, "watch")) return <Redirect to={`/matches/${table.match_id}`} replace />;
  if (seat !== null || role === "host")
    return (
      <>
        {(secret || params.code !== table.code) && <Redirect to={`/t/${table.code}`} replace />}
        <WaitingRoom {...{ table, connected, disconnected, chat }} />
      </>
    );
  if (playing && unseated === "left") return <Closed reason="left" />;
  if (playing && unseated === "moved") return <Unseated reason="moved" />;
  if (!table.joinable && !table.watchers_allowed)
    return unseated ? (
      <Unseated reason={unseated} />
    ) : (
      <Closed reason={playing ? "table_started" : "table_full"} />
    );
  return <Invitation {...{ table, chat }} />;
}
