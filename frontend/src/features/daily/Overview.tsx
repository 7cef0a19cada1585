import { plural, t } from "@lingui/core/macro";
import { Link } from "wouter";
import type { Schemas } from "../../api/types";
import { Emblem } from "../../cards/Emblem";
import { gameNamed } from "../../games/registry";
import { Page } from "../../shell/Page";
import { Loaded } from "../../shell/states";
import { tint } from "../../table/game";
import { Button, LinkButton } from "../../ui/Button";
import { DailyTabs } from "./DailyTabs";
import { dailyPath, type GameName, localTime, rankText, stateOf, useDailies } from "./days";
import { SignInFirst } from "./SignInFirst";
import { Streak } from "./Streak";
import { useAttempt } from "./useAttempt";

/** Lists today's Dailies, with the player's result in those that they have played. */
export function Overview() {
  const query = useDailies();
  const end = query.data?.results[0]?.today.ends_at;
  const time = end ? localTime(end) : "";
  return (
    <Page title={t`The Daily`} hideTitle dense>
      <DailyTabs />
      <div className="row spread">
        <p className="soft">{t`The same deals for everyone, once a day, against three Medium players.`}</p>
        {(query.data || !query.error) && <Streak dailies={query.data} />}
      </div>
      <Loaded query={query}>
        {({ results, streak: { current, longest } }) => (
          <>
            <SignInFirst />
            <ul className="columns plain-list">
              {results.map((overview) => (
                <Today key={overview.today.game} {...overview} />
              ))}
            </ul>
            <p className="small soft">
              {t`One streak covers all games, and one missed day is forgiven.`}{" "}
              {longest > current &&
                plural(longest, { one: "Your longest is # day.", other: "Your longest is # days." })}{" "}
              {t`New Dailies are dealt ${time}, your time.`}
            </p>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Today({ today, yesterday, yesterday_closed: closed }: Schemas["DailyOverview"]) {
  const game = gameNamed(today.game);
  const { start, busy, prompt } = useAttempt(today.game as GameName);
  if (!game) return null;
  const place = yesterday?.ranked && yesterday.out_of > 1 && rankText(yesterday);
  return (
    <li className="daily-today tinted" style={tint(game)}>
      <Emblem cards={game.emblem} />
      <div>
        <h2>
          <Link href={dailyPath(game.name)}>{game.title()}</Link>
        </h2>
        <p className="small soft">{stateOf(game, today)}</p>
        {place && (
          <Link className="small" href={dailyPath(game.name, today.previous_date)}>
            {closed ? t`Yesterday: ${place}` : t`Yesterday, so far: ${place}`}
          </Link>
        )}
        {prompt}
      </div>
      {today.me ? (
        <LinkButton href={dailyPath(game.name)}>{t`Result`}</LinkButton>
      ) : (
        <Button kind="primary" busy={busy} onClick={start}>
          {today.match_id ? t`Resume` : t`Play`}
        </Button>
      )}
    </li>
  );
}
