import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import type { Schemas } from "../../api/types";
import { listOf } from "../../lib/lists";
import type { Game } from "../../table/game";
import { Grid, PLOT, scaleOf } from "../../ui/chart";

type Score = Schemas["PastScore"];

// Single scores are mostly luck. Their running average shows the trend.
const SMOOTHED_OVER = 10;

const day = (score?: Score) => score && i18n.date(score.ended_at, { month: "short", day: "numeric" });

export function ScoreChart({ game, scores }: { game: Game; scores: Score[] }) {
  const values = scores.map(({ score }) => score);
  const { ticks, y } = scaleOf(values);
  const x = (index: number) => PLOT.left + ((PLOT.right - PLOT.left) * (index + 0.5)) / scores.length;
  const trend = values.map((_, index) => {
    const recent = values.slice(Math.max(0, index + 1 - SMOOTHED_OVER), index + 1);
    return `${x(index)},${y(recent.reduce((sum, value) => sum + value) / recent.length)}`;
  });
  const latest = listOf(values.slice(-5).map(String));
  return (
    <figure className="history-chart">
      <svg viewBox={PLOT.box} role="img" aria-label={t`Your scores over time, ending with ${latest}`}>
        <Grid ticks={ticks} y={y} />
        <text x={PLOT.left} y={PLOT.bottom + 16}>
          {day(scores[0])}
        </text>
        <text x={PLOT.right} y={PLOT.bottom + 16} textAnchor="end">
          {day(scores.at(-1))}
        </text>
        <polyline points={trend.join(" ")} />
        {scores.map((score, index) => (
          <circle
            key={score.match_id}
            cx={x(index)}
            cy={y(score.score)}
            r={scores.length > 40 ? 2 : 3}
            data-place={score.place}
          >
            <title>{`${day(score)} · ${game.score(score.score)}`}</title>
          </circle>
        ))}
      </svg>
      <figcaption className="small soft">
        {t`Each dot is a match, filled if you won. The line averages the last ten.`}{" "}
        {game.highestWins ? t`Higher is better.` : t`Lower is better.`}
      </figcaption>
    </figure>
  );
}
