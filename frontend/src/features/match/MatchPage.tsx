import { t } from "@lingui/core/macro";
import { useMemo } from "react";
import { Redirect } from "wouter";
import type { Match } from "../../api/types";
import { gameNamed, useGame } from "../../games/registry";
import { useStore } from "../../lib/store";
import { ReplayLink, ReviewLink } from "../../shell/links";
import { Page } from "../../shell/Page";
import { Loading } from "../../shell/placeholders";
import { Failed } from "../../shell/states";
import { HttpSource } from "../../sources/http";
import { LiveTable } from "../../table/screen/LiveTable";
import type { Playback } from "../../table/screen/playback";
import { usePlayback } from "../../table/screen/usePlayback";
import { LinkButton } from "../../ui/Button";
import { ResultLink } from "../daily/ResultLink";
import { PlayAgain } from "../solo/useNewMatch";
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

function MatchTable({ playback, match }: { playback: Playback<HttpSource>; match: Match }) {
  const game = useGame(match.game);
  const { afterwards, ...multiplayer } = useMultiplayer(playback);
  useTrackResult(match);
  const endActions = (
    <>
      <LinkButton href="/">{t`Back to the hall`}</LinkButton>
      {match.kind === "daily" && match.seat !== null ? (
        <>
          <ReviewLink match={match} />
          <ResultLink match={match} />
        </>
      ) : (
        <>
          <ReplayLink id={match.id} />
          <ReviewLink match={match} />
        </>
      )}
      {match.kind === "solo" && match.seat !== null && <PlayAgain match={match} />}
      {afterwards}
    </>
  );
  return <LiveTable {...{ game, playback, match, endActions }} {...multiplayer} />;
}
