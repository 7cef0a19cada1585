import { plural, t } from "@lingui/core/macro";
import { Link } from "wouter";
import { listOf, verbatim } from "../../../lib/text";
import { ReplayLink, ReviewLink } from "../../../shell/links";
import { useSignInLink } from "../../../shell/signIn";
import type { Game } from "../../../table/game";
import { levelName } from "../../../table/levels";
import { LinkButton } from "../../../ui/Button";
import { useChosenCircle } from "../chosenCircle";
import { type Daily, dailyPath, localTime, opensAt, rankOf, type Standing } from "../days";
import { advantage, againstPar } from "../par";
import { type DailyResult, useLeaderboard, useResult } from "../queries";
import { Share } from "./Share";

function whyUnranked({ why_unranked: why }: Standing, daily: Daily) {
  const time = localTime(daily.closes_at);
  if (why === "guest" && !daily.closed) return t`Sign up by ${time}, your time, and this result is ranked.`;
  if (why === "guest") return t`You played this one as a guest, so it is not ranked.`;
  if (why === "late") return t`You finished after the close, so it is not ranked.`;
  if (why === "merged") return t`It was started as a guest before you signed in, so it is not ranked.`;
  return t`This result was taken off the leaderboard.`;
}

function amongBots(game: Game, score: number, benchmarks: DailyResult["benchmarks"]) {
  const beaten = benchmarks.filter((bot) => advantage(game, score, bot.score) > 0);
  const names = listOf(beaten.map(({ level }) => levelName(level)));
  return names && t`That beats ${names}.`;
}

export function MyResult({ game, daily, me }: { game: Game; daily: Daily; me: Standing }) {
  const signUp = useSignInLink("/sign-up");
  const isToday = daily.next_date === null;
  const result = useResult(daily).data;
  const par = result?.par ?? daily.par;
  const ranked = daily.closed ? t`Final rank` : t`Rank so far`;
  const unranked = daily.closed ? t`You would have stood` : t`You would stand`;
  const score = game.score(me.score);
  return (
    <section className="panel stack" aria-label={t`Your result`}>
      <div className="daily-headline">
        <h2>{par === null ? score : againstPar(game, me.score, par)}</h2>
        <p className="soft">
          {par !== null && t`You scored ${score}.`} {result && amongBots(game, me.score, result.benchmarks)}
        </p>
      </div>
      {!me.ranked && <p>{whyUnranked(me, daily)}</p>}
      {me.why_unranked === "guest" && !daily.closed && (
        <LinkButton href={signUp} kind="primary">{t`Sign up to be ranked`}</LinkButton>
      )}
      {me.by_token && <p>{t`A move was sent by API token, so this stands only among all clients.`}</p>}
      <dl className="daily-facts">
        {me.out_of > 1 && (
          <div>
            <dt>{me.ranked ? ranked : unranked}</dt>
            <dd>{rankOf(me)}</dd>
            <dd className="small soft">{t`Among everyone`}</dd>
          </div>
        )}
        <CircleRank daily={daily} me={me} />
        {me.ranked && daily.stars !== null && (
          <div>
            <dt>{t`Stars`}</dt>
            <dd>★ {daily.stars}</dd>
            <dd className="small">
              <Link href={`/standings/${game.name}/week?date=${daily.date}`}>{t`The week's standings`}</Link>
            </dd>
          </div>
        )}
        <StreakFact streak={daily.streak} />
        {isToday && (
          <div>
            <dt>{t`Next Daily`}</dt>
            <dd>
              <time dateTime={daily.ends_at}>{localTime(daily.ends_at)}</time>
            </dd>
            <dd className="small soft">{t`Your local time`}</dd>
          </div>
        )}
      </dl>
      <Share {...{ game, daily, me, result }} />
      <div className="row">
        {daily.match_id && <ReviewLink match={{ id: daily.match_id, status: "finished", seat: 0 }} />}
        {daily.match_id && daily.closed && <ReplayLink id={daily.match_id} />}
        {!isToday && <LinkButton href={dailyPath(game.name)}>{t`Today's Daily`}</LinkButton>}
      </div>
      {!daily.closed && <p className="small soft">{opensAt(daily.closes_at)}</p>}
    </section>
  );
}

function CircleRank({ daily, me }: { daily: Daily; me: Standing }) {
  const circle = useChosenCircle();
  const { data, isPlaceholderData } = useLeaderboard(daily, {
    clients: me.by_token ? "all" : "browser",
    circle: circle?.id,
  });
  const standing = data?.pages[0]?.me;
  if (!circle || !standing || isPlaceholderData) return null;
  return (
    <div>
      <dt>{t`In your circle`}</dt>
      <dd>{rankOf(standing)}</dd>
      <dd className="small soft">{verbatim(circle.name)}</dd>
    </div>
  );
}

export function StreakFact({ streak: { current } }: Pick<Daily, "streak">) {
  return (
    <div>
      <dt>{t`Streak`}</dt>
      <dd>{plural(current, { one: "# day", other: "# days" })}</dd>
      <dd className="small soft">{t`One missed day is forgiven`}</dd>
    </div>
  );
}
