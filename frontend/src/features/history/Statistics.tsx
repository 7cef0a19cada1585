import { i18n } from "@lingui/core";
import { plural, t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import type { Schemas } from "../../api/types";
import { games } from "../../games/registry";
import { Loaded } from "../../shell/states";
import type { Game } from "../../table/game";
import { LEVELS, levelName } from "../../table/levels";
import { rulesInFull, type Setup } from "../../table/options";
import { Select } from "../../ui/forms";
import { QualityChart, ScoreChart } from "./charts";

const ORDER: string[] = [...LEVELS, "mixed", "people"];

const opposition = (level: string) =>
  ({ mixed: t`Mixed levels`, people: t`Friends` })[level] ?? levelName(level);
const figure = (value: number | null) => (value === null ? "–" : i18n.number(value));

const played = ({ games }: Schemas["Statistics"], { name }: Game) =>
  games.find(({ game }) => game === name)?.played ?? 0;

export function Statistics({ only }: { only?: string }) {
  const query = useQuery({
    queryKey: ["statistics"],
    queryFn: () => unwrap(api.GET("/api/v1/me/statistics")),
  });
  return (
    <Loaded query={query}>
      {(statistics) => (
        <div className="columns history-games">
          {games
            .toSorted((a, b) => played(statistics, b) - played(statistics, a))
            .map((game) => {
              const figures = statistics.games.find((each) => each.game === game.name);
              return (
                figures &&
                (only ?? game.name) === game.name && <OfGame key={game.name} {...{ game, figures }} />
              );
            })}
        </div>
      )}
    </Loaded>
  );
}

const keyOf = ({ options, seats }: Setup) => JSON.stringify([seats, Object.entries(options).sort()]);

/** Scores compare only under like rules, so one set of rules is shown at a time. */
function OfGame({ game, figures: all }: { game: Game; figures: Schemas["GameStatistics"] }) {
  const { current, longest } = all.daily_streak;
  const [place, setPlace] = useState(0);
  const variant = all.variants[place];
  const figures = variant ?? all;
  const scores = all.scores.filter((score) => variant && keyOf(score) === keyOf(variant));
  const variants = all.variants.map(({ options, seats }, value) => ({
    value,
    label: `${rulesInFull(game, options)} · ${plural(seats, { other: "# seats" })}`,
  }));
  const columns = { played: t`Played`, won: t`Won`, average: t`Average`, best: t`Best` };
  const keys = Object.keys(columns) as (keyof typeof columns)[];
  const levels = [...figures.levels].sort((a, b) => ORDER.indexOf(a.level) - ORDER.indexOf(b.level));
  return (
    <section className="panel stack" aria-label={game.title()}>
      <h2>{game.title()}</h2>
      {variants.length > 1 ? (
        <Select label={t`Rules`} hideLabel value={place} options={variants} onChange={setPlace} />
      ) : (
        variant && <p className="small soft">{variants[0]?.label}</p>
      )}
      <dl className="history-figures">
        {keys.map((key) => (
          <div key={key}>
            <dt className="small soft">{columns[key]}</dt>
            <dd>{figure(figures[key])}</dd>
          </div>
        ))}
      </dl>
      <p className="small soft">{t`Daily streak: ${current} · longest: ${longest}`}</p>
      {figures.played ? (
        <>
          {scores.length > 0 && <ScoreChart game={game} scores={scores} />}
          <QualityChart game={game} scores={scores} />
          <table className="small">
            <thead>
              <tr>
                <th scope="col">{t`Opponents`}</th>
                {keys.map((key) => (
                  <th key={key} scope="col" className="number">
                    {columns[key]}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {levels.map((tally) => (
                <tr key={tally.level}>
                  <th scope="row">{opposition(tally.level)}</th>
                  {keys.map((key) => (
                    <td key={key} className="number">
                      {figure(tally[key])}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </>
      ) : (
        <p className="soft">{t`You have not finished a match yet.`}</p>
      )}
    </section>
  );
}
