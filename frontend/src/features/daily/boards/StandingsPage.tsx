import "../daily.css";
import { t } from "@lingui/core/macro";
import { Link, useLocation, useSearchParams } from "wouter";
import { asProblem } from "../../../api/problem";
import type { Schemas } from "../../../api/types";
import { gameNamed, games } from "../../../games/registry";
import { NotFoundPage, Page } from "../../../shell/Page";
import { Empty } from "../../../shell/placeholders";
import { LinkButton } from "../../../ui/Button";
import { Choice, Select } from "../../../ui/forms";
import { DailyTabs } from "../DailyTabs";
import { DateStepper } from "../DateStepper";
import { dailyPath, dayName, periodName } from "../days";
import { type Period, type Series, useStandings } from "../queries";
import { starRule } from "../stars";
import { Board, useBoardFilter } from "./Board";
import { Ranks } from "./Ranks";
import { withMe } from "./rows";
import { standingsPath, Winners } from "./Winners";

type Standings = Schemas["Standings"];

export default function StandingsPage({ params }: { params: { game?: string; period?: string } }) {
  const { game: name = "all", period = "week" } = params;
  const game = name === "all" ? name : gameNamed(name)?.name;
  if (!game || (period !== "week" && period !== "month")) return <NotFoundPage />;
  return <OfSeries series={{ game, period }} />;
}

const scored = (rows: Standings["results"]) => rows.map((row) => ({ ...row, score: row.stars }));

function OfSeries({ series }: { series: Series }) {
  const [, navigate] = useLocation();
  const date = useSearchParams()[0].get("date") || undefined;
  const field = useBoardFilter();
  const query = useStandings(series, date, field.filter);
  const pages = query.data?.pages ?? [];
  const [standings] = pages;
  const rows = withMe(scored(pages.flatMap(({ results }) => results)), scored(standings?.neighbours ?? []));
  const change = (to: Partial<Series>) =>
    navigate(standingsPath({ ...series, ...to }, date), { replace: true });
  const path = (date?: string | null) => date && standingsPath(series, date);
  const badDate = date && query.error && [400, 404].includes(asProblem(query.error).status);
  const title = standings?.closed ? t`Final standings` : t`Standings so far`;
  return (
    <Page title={t`Standings`} hideTitle dense>
      <DailyTabs />
      <div className="daily-bar">
        <div className="standings-choices">
          <Select<Series["game"]>
            label={t`Game`}
            hideLabel
            value={series.game}
            onChange={(game) => change({ game })}
            options={[
              { value: "all", label: t`All games` },
              ...games.map(({ name, title }) => ({ value: name, label: title() })),
            ]}
          />
          <Choice<Period>
            label={t`Period`}
            hideLabel
            value={series.period}
            onChange={(period) => change({ period })}
            options={[
              { value: "week", label: t`Week` },
              { value: "month", label: t`Month` },
            ]}
          />
        </div>
        <DateStepper
          label={t`Past standings`}
          back={{ href: path(standings?.previous_date), label: t`Earlier` }}
          forward={{ href: path(standings?.next_date), label: t`Later` }}
        >
          {standings && periodName(standings.period, standings)}
        </DateStepper>
      </div>
      {badDate ? (
        <Empty title={t`No standings for that date`} cards={["4S", "JK", "4H"]}>
          <LinkButton href={standingsPath(series)} kind="primary">{t`Standings so far`}</LinkButton>
        </Empty>
      ) : (
        <div className="daily">
          <Board
            title={title}
            query={query}
            empty={standings?.closed ? t`Nobody was ranked.` : t`Nobody is ranked yet.`}
            {...field}
          >
            <Ranks
              rows={rows}
              columns={[{ heading: t`Stars`, cell: ({ score }) => `★ ${score}`, ranks: true }]}
            />
          </Board>
          <div className="stack">
            {standings && <MyStars standings={standings} />}
            <Winners series={series} filter={field.filter} />
          </div>
        </div>
      )}
    </Page>
  );
}

function MyStars({
  standings: { my_dailies: dailies, days_counted: days, scales, closed, accuracy_percent: percent },
}: {
  standings: Standings;
}) {
  return (
    <section className="panel stack">
      <h2>{t`Your stars`}</h2>
      <p className="soft">
        {starRule(percent)} {t`Your best ${days} ranked days in each game count, so you can miss a few.`}
      </p>
      {dailies.length > 0 && (
        <table className="small">
          <tbody>
            {dailies.map(({ game, date, stars, counts }) => (
              <tr key={game + date} className={counts ? undefined : "soft"}>
                <th scope="row">
                  <Link href={dailyPath(game, date)} className="standings-link">
                    {gameNamed(game)?.title()} · {dayName(date)}
                  </Link>
                </th>
                <td className="number">{counts ? `★ ${stars}` : t`${stars}, not counted`}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {!dailies.length && !closed && <LinkButton href="/daily" kind="primary">{t`Today's Daily`}</LinkButton>}
      <details className="small">
        <summary>{t`What a score is worth`}</summary>
        {scales.map((scale) => {
          const game = gameNamed(scale.game);
          if (!game) return null;
          const [title, worst, best] = [game.title(), game.score(scale.worst), game.score(scale.best)];
          return (
            <p
              key={scale.game}
              className="soft"
            >{t`${title}: from 1 for ${worst}, evenly to 100 for ${best}.`}</p>
          );
        })}
      </details>
    </section>
  );
}
