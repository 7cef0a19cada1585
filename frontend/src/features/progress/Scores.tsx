import { i18n } from "@lingui/core";
import { plural, t } from "@lingui/core/macro";
import { useState } from "react";
import type { Schemas } from "../../api/types";
import type { Game } from "../../table/game";
import { LEVELS, levelName } from "../../table/levels";
import { rulesInFull, type Setup } from "../../table/options";
import { Select } from "../../ui/forms";
import { Chart, lastFew } from "./Chart";

const ORDER: string[] = [...LEVELS, "mixed", "people"];

const opposition = (level: string) =>
  ({ mixed: t`Mixed levels`, people: t`Friends` })[level] ?? levelName(level);
const figure = (value: number | null) => (value === null ? "–" : i18n.number(value));

const keyOf = ({ options, seats }: Setup) => JSON.stringify([seats, Object.entries(options).sort()]);

/** Scores compare only under like rules, so one set of rules is shown at a time. */
export function Scores({ game, figures: all }: { game: Game; figures: Schemas["GameStatistics"] }) {
  const [place, setPlace] = useState(0);
  const variant = all.variants[place];
  const figures = variant ?? all;
  const scores = all.scores.filter((score) => variant && keyOf(score) === keyOf(variant));
  const dots = scores.map((match) => ({ match, value: match.score }));
  const latest = lastFew(dots);
  const variants = all.variants.map(({ options, seats }, value) => ({
    value,
    label: `${rulesInFull(game, options)} · ${plural(seats, { other: "# seats" })}`,
  }));
  const columns = { played: t`Played`, won: t`Won`, average: t`Average`, best: t`Best` };
  const keys = Object.keys(columns) as (keyof typeof columns)[];
  const levels = [...figures.levels].sort((a, b) => ORDER.indexOf(a.level) - ORDER.indexOf(b.level));
  const row = (name: string, tally: Pick<typeof figures, (typeof keys)[number]>) => (
    <tr key={name}>
      <th scope="row">{name}</th>
      {keys.map((key) => (
        <td key={key} className="number">
          {figure(tally[key])}
        </td>
      ))}
    </tr>
  );
  return (
    <section className="panel stack progress-scores" aria-label={t`Your scores`}>
      <div className="stack">
        <h2>{t`Your scores`}</h2>
        {variants.length > 1 ? (
          <Select label={t`Rules`} hideLabel value={place} options={variants} onChange={setPlace} />
        ) : (
          variant && <p className="small soft">{variants[0]?.label}</p>
        )}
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
          <tbody>{levels.map((tally) => row(opposition(tally.level), tally))}</tbody>
          {levels.length > 1 && <tfoot>{row(t`All`, figures)}</tfoot>}
        </table>
      </div>
      {dots.length > 1 && (
        <Chart dots={dots} label={t`Your scores over time, ending with ${latest}`}>
          {game.highestWins ? t`Higher is better.` : t`Lower is better.`}
        </Chart>
      )}
    </section>
  );
}
