import { t } from "@lingui/core/macro";
import type { ComponentProps } from "react";
import { ReviewLink } from "../../coaching/ReviewLink";
import { useHint } from "../../coaching/useHint";
import { ResultLink } from "../../daily/ResultLink";
import { useGame } from "../../games/registry";
import { SeatMoved } from "../../multiplayer/SeatMoved";
import { useMultiplayer } from "../../multiplayer/useMultiplayer";
import { Page } from "../../shell/Page";
import { Failed, Loading, NotFound } from "../../shell/states";
import { LiveTable } from "../../table/LiveTable";
import { ReplayLink } from "../../table/ReplayLink";
import { LinkButton } from "../../ui/Button";
import { PlayAgain } from "./PlayAgain";
import { useLiveMatch } from "./useLiveMatch";

export default function MatchPage({ params: { id } }: { params: { id: string } }) {
  const { live, match, trouble } = useLiveMatch(id);
  const hint = useHint(match);
  const { rematch, ...multiplayer } = useMultiplayer(live);
  if (trouble?.status === 404 && match?.origin && match.kind === "table") return <SeatMoved />;
  if (trouble && !(match && trouble.passing))
    return (
      <Page title={t`Match`} hideTitle>
        {trouble.status === 401 ? <NotFound /> : <Failed error={trouble} retry={() => live.feed.open()} />}
      </Page>
    );
  if (!match) return <Loading />;
  const endActions = (
    <>
      <LinkButton href="/">{t`Back to the hall`}</LinkButton>
      {match.kind === "daily" && match.seat !== null ? (
        <ResultLink match={match} />
      ) : (
        <>
          <ReplayLink id={match.id} />
          <ReviewLink match={match} />
        </>
      )}
      {match.kind === "solo" && match.seat !== null && <PlayAgain match={match} />}
      {rematch}
    </>
  );
  return (
    <MatchTable
      key={id}
      live={live}
      match={match}
      endActions={endActions}
      tools={hint.tool}
      notice={hint.notice}
      suggested={hint.suggested}
      {...multiplayer}
    />
  );
}

function MatchTable(props: Omit<ComponentProps<typeof LiveTable>, "game">) {
  return <LiveTable game={useGame(props.match.game)} {...props} />;
}
