import "./daily.css";
import { t } from "@lingui/core/macro";
import { Link, useLocation } from "wouter";
import { asProblem } from "../../api/problem";
import { type Daily, dailyPath } from "../../daily/days";
import { gameNamed, games } from "../../games/registry";
import { NotFoundPage, Page } from "../../shell/Page";
import { Empty, Loaded } from "../../shell/states";
import type { Game } from "../../table/game";
import { LinkButton } from "../../ui/Button";
import { Choice } from "../../ui/forms";
import { Icon } from "../../ui/Icon";
import { dayName } from "./dates";
import { Fairness } from "./Fairness";
import { Field } from "./Field";
import { Invitation } from "./Invitation";
import { Leaderboard } from "./Leaderboard";
import { MyResult } from "./MyResult";
import { useDaily } from "./queries";

export default function DailyPage({ params }: { params: { game?: string; date?: string } }) {
  const game = params.game ? gameNamed(params.game) : games[0];
  return game ? <GameDaily game={game} date={params.date} /> : <NotFoundPage />;
}

function GameDaily({ game, date }: { game: Game; date?: string }) {
  const [, navigate] = useLocation();
  const query = useDaily(game.name, date);
  const missing = query.error && [400, 404].includes(asProblem(query.error).status);
  return (
    <Page title={t`The Daily`}>
      <div className="daily-bar">
        <Choice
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
        <Loaded query={query}>
          {(daily) => (
            <div className="daily" key={daily.commitment}>
              <div className="stack">
                {daily.me ? (
                  <MyResult game={game} daily={daily} me={daily.me} />
                ) : (
                  <Invitation game={game} daily={daily} />
                )}
                {(daily.me || daily.closed) && <Field game={game} daily={daily} />}
              </div>
              <div className="stack">
                <Leaderboard game={game} daily={daily} />
                <Fairness daily={daily} />
              </div>
            </div>
          )}
        </Loaded>
      )}
    </Page>
  );
}

function Days({ daily }: { daily?: Daily }) {
  const step = (date: string | null | undefined, label: string, icon: "back" | "forward") =>
    daily && date ? (
      <Link href={dailyPath(daily.game, date)} className="button quiet" aria-label={label}>
        <Icon name={icon} />
      </Link>
    ) : (
      <span />
    );
  return (
    <nav className="daily-days" aria-label={t`Past days`}>
      {step(daily?.previous_date, t`Day before`, "back")}
      <b>{daily && <time dateTime={daily.date}>{dayName(daily.date)}</time>}</b>
      {step(daily?.next_date, t`Day after`, "forward")}
    </nav>
  );
}
