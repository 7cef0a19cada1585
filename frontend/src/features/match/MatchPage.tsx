import { t } from "@lingui/core/macro";
import { use, useEffect, useMemo } from "react";
import { Redirect } from "wouter";
import type { Match } from "../../api/types";
import { gameNamed, useGame } from "../../games/registry";
import { loadOnce } from "../../lib/loadOnce";
import { useStore } from "../../lib/store";
import { Page } from "../../shell/Page";
import { Loading } from "../../shell/placeholders";
import { Failed } from "../../shell/states";
import { HttpSource } from "../../sources/http";
import { LiveTable } from "../../table/screen/LiveTable";
import type { Playback } from "../../table/screen/playback";
import { usePlayback } from "../../table/screen/usePlayback";
import { useTrackResult } from "../tables/missedResults";
import { useMultiplayer } from "../tables/play/useMultiplayer";
import { Unseated, whyUnseated } from "../tables/Unseated";

export default function MatchPage({ params: { id } }: { params: { id: string } }) {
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
        <Failed error={error} retry={() => source.stream.open()} />
      </Page>
    );
  return match ? <MatchTable key={id} playback={playback} match={match} /> : <Loading />;
}

const loadResultPage = loadOnce(() => import("./ResultPage"));

function MatchTable({ playback, match }: { playback: Playback<HttpSource>; match: Match }) {
  const game = useGame(match.game);
  const { afterwards, ...multiplayer } = useMultiplayer(playback);
  const { scoring, latest } = useStore(playback);
  useTrackResult(match);
  // The result's code loads while the last moves are shown.
  const ending = latest?.status === "finished";
  useEffect(() => {
    if (ending) loadResultPage().catch(console.error);
  }, [ending]);
  if (match.status !== "finished" || scoring)
    return <LiveTable {...{ game, playback, match }} {...multiplayer} />;
  const { default: ResultPage } = use(loadResultPage());
  return <ResultPage match={match} {...afterwards} title={multiplayer.title} />;
}
