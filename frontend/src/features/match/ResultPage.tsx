import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { Match } from "../../api/types";
import { canPlayOffline, offlinePlay } from "../../device/offline";
import { useGame } from "../../games/registry";
import { useStore } from "../../lib/store";
import { OfflineSwitch } from "../../shell/OfflineSwitch";
import { Page } from "../../shell/Page";
import { Loaded } from "../../shell/states";
import { Button, LinkButton } from "../../ui/Button";
import { Day } from "../daily/Day";
import { dailyPath } from "../daily/days";
import { useDaily } from "../daily/queries";
import { MatchResult } from "../result/MatchResult";
import { PlayAgain } from "../solo/PlayAgain";
import type { Afterwards } from "../tables/play/afterMatch";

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
          actions={["solo", "device"].includes(match.kind) && seated ? <PlayAgain match={match} /> : actions}
        >
          {chat}
        </MatchResult>
      )}
      {seated && match.kind !== "table" && <OfferOfflinePlay />}
    </Page>
  );
}

/** It stays once it has been accepted, to show the download. */
function OfferOfflinePlay() {
  const { on, declined } = useStore(offlinePlay);
  const [wasOn] = useState(on);
  if (wasOn || (declined && !on) || !canPlayOffline()) return null;
  return (
    <section className="panel row spread offline-panel" aria-label={t`Offline play`}>
      <OfflineSwitch />
      {!on && (
        <Button kind="quiet" onClick={() => offlinePlay.update({ declined: true })}>{t`No thanks`}</Button>
      )}
    </section>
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
