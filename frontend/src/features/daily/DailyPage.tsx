import "./daily.css";
import { t } from "@lingui/core/macro";
import { useLocation } from "wouter";
import { asProblem } from "../../api/problem";
import { gameNamed, games } from "../../games/registry";
import { NotFoundPage, Page } from "../../shell/Page";
import { Empty } from "../../shell/placeholders";
import { Loaded } from "../../shell/states";
import type { Game } from "../../table/game";
import { LinkButton } from "../../ui/Button";
import { Select } from "../../ui/forms";
import { DailyTabs } from "./DailyTabs";
import { DateStepper } from "./DateStepper";
import { Day } from "./Day";
import { type Daily, dailyPath, dayName } from "./days";
import { Overview } from "./Overview";
import { useDaily } from "./queries";

export default function DailyPage({ params }: { params: { game?: string; date?: string } }) {
  if (!params.game) return <Overview />;
  const game = gameNamed(params.game);
  return game ? <GameDaily game={game} date={params.date} /> : <NotFoundPage />;
}

function GameDaily({ game, date }: { game: Game; date?: string }) {
  const [, navigate] = useLocation();
  const query = useDaily(game.name, date);
  const missing = query.error && [400, 404].includes(asProblem(query.error).status);
  return (
    <Page title={t`The Daily`} hideTitle dense>
      <DailyTabs />
      <div className="daily-bar one-row">
        <Select
          label={t`Game`}
          hideLabel
          value={game.name}
          onChange={(name) => navigate(dailyPath(name, date), { replace: true })}
          options={games.map(({ name, title }) => ({ value: name, label: title() }))}
        />
        {!missing && <Days daily={query.data} />}
      </div>
      {missing ? (
        <Empty title={t`No Daily on that date`} cards={["4S", "JK", "4H"]}>
          <p className="soft">{t`Each is dealt at midnight UTC, and nobody sees it sooner.`}</p>
          <LinkButton href={dailyPath(game.name)} kind="primary">{t`Today's Daily`}</LinkButton>
        </Empty>
      ) : (
        <Loaded query={query}>{(daily) => <Day key={daily.commitment} game={game} daily={daily} />}</Loaded>
      )}
    </Page>
  );
}

function Days({ daily }: { daily?: Daily }) {
  const path = (date?: string | null) => daily && date && dailyPath(daily.game, date);
  return (
    <DateStepper
      label={t`Past days`}
      back={{ href: path(daily?.previous_date), label: t`Day before` }}
      forward={{ href: path(daily?.next_date), label: t`Day after` }}
    >
      {daily && <time dateTime={daily.date}>{dayName(daily.date)}</time>}
    </DateStepper>
  );
}
