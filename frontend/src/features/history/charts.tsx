import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Schemas } from "../../api/types";
import { listOf } from "../../lib/text";
import type { Game } from "../../table/game";
import { Grid, PLOT, scaleOf } from "../../ui/chart";

type Score = Schemas["PastScore"];

// Single scores are mostly luck. Their running average shows the trend.
const SMOOTHED_OVER = 10;
const FEWEST_DOTS = 2;

const day = (score?: Score) => score && i18n.date(score.ended_at, { month: "short", day: "numeric" });

export function ScoreChart({ game, scores }: { game: Game; scores: Score[] }) {
  const dots = scores.map((match) => ({ match, value: match.score }));
  if (dots.length < FEWEST_DOTS)
    return <p className="small soft">{t`Your scores are charted from your second match.`}</p>;
  const latest = lastFew(dots);
  return (
    <Chart {...{ game, dots }} label={t`Your scores over time, ending with ${latest}`}>
      {t`Each dot is a match, filled if you won. The line averages the last ten.`}{" "}
      {game.highestWins ? t`Higher is better.` : t`Lower is better.`}
    </Chart>
  );
}

/** Charts what the player's mistakes cost, which depends on their play and not on their cards. */
export function QualityChart({ game, scores }: { game: Game; scores: Score[] }) {
  const dots = scores.flatMap((match) => (match.loss === null ? [] : { match, value: match.loss }));
  if (dots.length < FEWEST_DOTS) return null;
  const latest = lastFew(dots);
  return (
    <>
      <h3>{t`Your play, apart from luck`}</h3>
      <Chart {...{ game, dots }} from={0} label={t`What your mistakes cost over time, ending with ${latest}`}>
        {t`What your mistakes cost in each deal of a reviewed match, judged on what you could know.`}{" "}
        {t`Lower is better.`}
      </Chart>
    </>
  );
}

type Dot = { match: Score; value: number };

const lastFew = (dots: Dot[]) => listOf(dots.slice(-5).map(({ value }) => String(value)));

interface Props {
  game: Game;
  dots: Dot[];
  /** A value that the scale must reach. */
  from?: number;
  label: string;
  children: ReactNode;
}

function Chart({ game, dots, from, label, children }: Props) {
  const values = dots.map(({ value }) => value);
  const { ticks, y } = scaleOf(from === undefined ? values : [from, ...values]);
  const x = (index: number) => PLOT.left + ((PLOT.right - PLOT.left) * (index + 0.5)) / dots.length;
  const trend = values.map((_, index) => {
    const recent = values.slice(Math.max(0, index + 1 - SMOOTHED_OVER), index + 1);
    return `${x(index)},${y(recent.reduce((sum, value) => sum + value) / recent.length)}`;
  });
  return (
    <figure className="history-chart">
      <svg viewBox={PLOT.box} role="img" aria-label={label}>
        <Grid ticks={ticks} y={y} />
        <text x={PLOT.left} y={PLOT.bottom + 16}>
          {day(dots[0]?.match)}
        </text>
        <text x={PLOT.right} y={PLOT.bottom + 16} textAnchor="end">
          {day(dots.at(-1)?.match)}
        </text>
        <polyline points={trend.join(" ")} />
        {dots.map(({ match, value }, index) => (
          <circle
            key={match.match_id}
            cx={x(index)}
            cy={y(value)}
            r={dots.length > 40 ? 2 : 3}
            data-place={match.place}
          >
            <title>{`${day(match)} · ${game.score(value)}`}</title>
          </circle>
        ))}
      </svg>
      <figcaption className="small soft">{children}</figcaption>
    </figure>
  );
}
