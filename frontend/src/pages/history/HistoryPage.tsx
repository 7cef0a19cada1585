import "./history.css";
import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { Link, useSearchParams } from "wouter";
import { sessionQuery } from "../../api/session";
import { games } from "../../games/registry";
import { Page } from "../../shell/Page";
import { Loaded } from "../../shell/states";
import { Select } from "../../ui/forms";
import { MatchList, NothingPlayed } from "./MatchList";
import { Statistics } from "./Statistics";

export default function HistoryPage({ params }: { params: { view?: string } }) {
  const session = useQuery(sessionQuery);
  const [search, setSearch] = useSearchParams();
  const game = games.find(({ name }) => name === search.get("game"))?.name;
  const statistics = params.view === "statistics";
  const filter = game ? `?game=${game}` : "";
  return (
    <Page title={t`History`}>
      <div className="history-controls">
        <nav aria-label={t`History`}>
          <Link href={`/history${filter}`} aria-current={!statistics && "page"}>{t`Matches`}</Link>
          <Link
            href={`/history/statistics${filter}`}
            aria-current={statistics && "page"}
          >{t`Statistics`}</Link>
        </nav>
        <Select
          label={t`Game`}
          hideLabel
          value={game ?? null}
          options={[
            { value: null, label: t`All` },
            ...games.map(({ name, title }) => ({ value: name, label: title() })),
          ]}
          onChange={(game) => setSearch(game ? { game } : {}, { replace: true })}
        />
      </div>
      <Loaded query={session}>
        {({ player }) => (
          <>
            {!player ? (
              <NothingPlayed />
            ) : statistics ? (
              <Statistics only={game} />
            ) : (
              <MatchList game={game} />
            )}
            {player?.guest !== false && (
              <p className="small soft history-note">
                {t`A guest's history stays with this browser.`}{" "}
                <Link href={`/sign-${player ? "up" : "in"}?next=/history`}>
                  {player ? t`Sign up to keep it` : t`Sign in to see yours`}
                </Link>
              </p>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
