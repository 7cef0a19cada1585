import { t } from "@lingui/core/macro";
import { useMemo } from "react";
import { Redirect } from "wouter";
import type { Match } from "../../api/types";
import { gameNamed } from "../../games/registry";
import { useStore } from "../../lib/store";
import { Page } from "../../shell/Page";
import { Loading } from "../../shell/placeholders";
import { Failed } from "../../shell/states";
import { HttpSource } from "../../sources/http";
import type { Playback } from "../../table/screen/playback";
import { usePlayback } from "../../table/screen/usePlayback";
import { useTrackResult } from "../tables/missedResults";
import { useMultiplayer } from "../tables/play/useMultiplayer";
import { Unseated, whyUnseated } from "../tables/Unseated";
import { MatchTable } from "./MatchTable";

interface Props {
  params: { id: string };
  /** Why the device's store could not be searched, which is the likely cause if the server lacks the match too. */
  storeError: unknown;
}

export default function MatchPage({ params: { id }, storeError }: Props) {
  const source = useMemo(() => new HttpSource(id), [id]);
  const playback = usePlayback(source, gameNamed);
  const { match, error } = useStore(playback);
  const reason = error?.params.reason;
  if (whyUnseated(reason))
    return <Unseated reason={reason} code={reason === "seat_moved" ? null : match?.origin} />;
  // If someone may no longer see the match that they were following, the table's page tells them why.
  if (error?.status === 404 && match?.kind === "table") return <Redirect to={`/t/${match.origin}`} replace />;
  if (error && !(match && error.transient))
    return (
      <Page title={t`Match`} hideTitle>
        <Failed error={storeError ?? error} retry={() => source.stream.open()} />
      </Page>
    );
  return match ? <ServerTable key={id} playback={playback} match={match} /> : <Loading />;
}

function ServerTable({ playback, match }: { playback: Playback<HttpSource>; match: Match }) {
  useTrackResult(match);
  return <MatchTable {...{ playback, match }} {...useMultiplayer(playback)} />;
}
