import { t } from "@lingui/core/macro";
import { Redirect } from "wouter";
import type { LiveMatch } from "../../api/live";
import type { Match } from "../../api/types";
import { useGame } from "../../games/registry";
import { ReplayLink, ReviewLink } from "../../shell/links";
import { Page } from "../../shell/Page";
import { Failed, Loading } from "../../shell/states";
import { LiveTable } from "../../table/screen/LiveTable";
import { LinkButton } from "../../ui/Button";
import { useHint } from "../coaching/useHint";
import { ResultLink } from "../daily/ResultLink";
import { PlayAgain } from "../solo/useNewMatch";
import { useFollowing } from "../tables/missedResults";
import { useMultiplayer } from "../tables/play/useMultiplayer";
import { Unseated, whyUnseated } from "../tables/Unseated";
import { useLiveMatch } from "./useLiveMatch";

export default function MatchPage({ params: { id } }: { params: { id: string } }) {
  const { live, match, trouble } = useLiveMatch(id);
  const reason = trouble?.params.reason;
  if (whyUnseated(reason))
    return <Unseated reason={reason} code={reason === "seat_moved" ? null : match?.origin} />;
  // The table's page says where someone stands, once the match that they were following is closed to them.
  if (trouble?.status === 404 && match?.kind === "table")
    return <Redirect to={`/t/${match.origin}`} replace />;
  if (trouble && !(match && trouble.passing))
    return (
      <Page title={t`Match`} hideTitle>
        <Failed error={trouble} retry={() => live.feed.stream.open()} />
      </Page>
    );
  return match ? <MatchTable key={id} live={live} match={match} /> : <Loading />;
}

function MatchTable({ live, match }: { live: LiveMatch; match: Match }) {
  const game = useGame(match.game);
  const hint = useHint(match);
  const { afterwards, ...multiplayer } = useMultiplayer(live);
  useFollowing(match);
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
  return (
    <LiveTable
      {...{ game, live, match, endActions }}
      tools={hint.tool}
      advice={hint.advice}
      suggested={hint.suggested}
      {...multiplayer}
    />
  );
}
