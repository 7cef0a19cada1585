import "./history.css";
import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { Link, useSearchParams } from "wouter";
import { sessionQuery } from "../../api/session";
import { games } from "../../games/registry";
import { Page } from "../../shell/Page";
import { Loaded } from "../../shell/states";
import { Select } from "../../ui/forms";
import { Tabs } from "../../ui/Tabs";
import { Backlog } from "./Backlog";
import { MatchList, NothingPlayed } from "./MatchList";
import { Practice } from "./Practice";
import { Statistics } from "./Statistics";

export default function HistoryPage({ params }: { params: { view?: string } }) {
  const session = useQuery(sessionQuery);
  const [search, setSearch] = useSearchParams();
  const game = games.find(({ name }) => name === search.get("game"))?.name;
  const labels = { "": t`Matches`, statistics: t`Statistics`, practice: t`Practice` };
  const view = params.view && params.view in labels ? params.view : "";
  const tabs = Object.entries(labels).map(([name, label]) => ({
    href: `/history${name && `/${name}`}${game ? `?game=${game}` : ""}`,
    label,
    current: name === view,
  }));
  return (
    <Page title={t`History`}>
      <Tabs label={t`History`} tabs={tabs}>
        <Select
          label={t`Game`}
          hideLabel
          value={game ?? null}
          options={[
            { value: null, label: t`All games` },
            ...games.map(({ name, title }) => ({ value: name, label: title() })),
          ]}
          onChange={(game) => setSearch(game ? { game } : {}, { replace: true })}
        />
      </Tabs>
      <Loaded query={session}>
        {({ player }) => (
          <>
            {!player ? (
              <NothingPlayed />
            ) : view ? (
              <>
                {view === "practice" ? <Practice game={game} /> : <Statistics only={game} />}
                <Backlog game={game} />
              </>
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
