import { t } from "@lingui/core/macro";
import type { Match } from "../../api/types";
import { useGame } from "../../games/registry";
import { Page } from "../../shell/Page";
import { Loaded } from "../../shell/states";
import { LinkButton } from "../../ui/Button";
import { Day } from "../daily/Day";
import { dailyPath } from "../daily/days";
import { useDaily } from "../daily/queries";
import { MatchResult } from "../result/MatchResult";
import { PlayAgain } from "../solo/useNewMatch";
import type { Afterwards } from "../tables/play/useMultiplayer";

interface Props extends Afterwards {
  match: Match;
  /** The tab's title, if there is news. */
  title?: string;
}

/** Takes the table's place when a match has finished. */
export default function ResultPage({ match, title: news, notice, actions, chat }: Props) {
  const title = useGame(match.game).title();
  const seated = match.seat !== null;
  return (
    <Page title={news ?? t`Result · ${title}`} hideTitle dense>
      {notice}
      {match.kind === "daily" && seated ? (
        <DailyResult match={match} />
      ) : (
        <MatchResult
          match={match}
          actions={match.kind === "solo" && seated ? <PlayAgain match={match} /> : actions}
        >
          {chat}
        </MatchResult>
      )}
    </Page>
  );
}

function DailyResult({ match }: { match: Match }) {
  const game = useGame(match.game);
  const date = match.origin ?? undefined;
  return (
    <Loaded query={useDaily(match.game, date)}>
      {(daily) =>
        // Signing in can leave a player with a second attempt, which is not their entry.
        daily.me && daily.match_id === match.id ? (
          <Day {...{ game, daily, match }} />
        ) : (
          <MatchResult
            match={match}
            actions={
              <LinkButton href={dailyPath(match.game, date)} kind="primary">{t`The Daily`}</LinkButton>
            }
          />
        )
      }
    </Loaded>
  );
}
