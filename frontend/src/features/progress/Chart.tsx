import { i18n } from "@lingui/core";
import type { ReactNode } from "react";
import type { Schemas } from "../../api/types";
import { listOf } from "../../lib/text";
import { Grid, PLOT, scaleOf } from "../../ui/chart";
import { runningMeans } from "./trend";

export type Score = Schemas["PastScore"];

type Dot = {
  match: Pick<Score, "match_id" | "ended_at"> & { place?: number };
  value: number;
  margin?: number;
};

const day = (match?: Dot["match"]) => match && i18n.date(match.ended_at, { month: "short", day: "numeric" });

export const lastFew = (dots: Dot[]) => listOf(dots.slice(-5).map(({ value }) => String(value)));

interface Props {
  dots: Dot[];
  /** Named values to compare with, such as a computer player's. */
  levels?: Record<string, number>;
  label: string;
  children: ReactNode;
}

/** Charts one figure of each match, with its running average. Figures with margins are estimates, so are not averaged. */
export function Chart({ dots, levels = {}, label, children }: Props) {
  const values = dots.map(({ value }) => value);
  // Early margins are so wide that they would flatten the line, so only the last is sure to fit.
  const { value: last = 0, margin: reach = 0 } = dots.at(-1) ?? {};
  const { ticks, y } = scaleOf([...values, last - reach, last + reach, ...Object.values(levels)]);
  const x = (index: number) => PLOT.left + ((PLOT.right - PLOT.left) * (index + 0.5)) / dots.length;
  const clamped = (value: number) => Math.min(PLOT.bottom, Math.max(PLOT.top, y(value)));
  const points = (line: number[]) => line.map((value, index) => `${x(index)},${clamped(value)}`);
  const edge = (side: number) => points(dots.map(({ value, margin = 0 }) => value + side * margin));
  const [firstDay, lastDay] = [day(dots[0]?.match), day(dots.at(-1)?.match)];
  const estimated = dots[0]?.margin !== undefined;
  return (
    <figure className="progress-chart">
      <svg viewBox={PLOT.box} role="img" aria-label={label}>
        <Grid ticks={ticks} y={y} />
        <text x={PLOT.left} y={PLOT.bottom + 16}>
          {firstDay}
        </text>
        <text x={PLOT.right} y={PLOT.bottom + 16} textAnchor="end">
          {lastDay !== firstDay && lastDay}
        </text>
        {Object.entries(levels).map(([name, value]) => (
          <g key={name} className="level" transform={`translate(0 ${y(value)})`}>
            <line x1={PLOT.left} x2={PLOT.right} />
            <text x={PLOT.left + 2} y={y(value) > PLOT.bottom - 14 ? -4 : 12}>
              {name}
            </text>
          </g>
        ))}
        {estimated && <polygon points={[...edge(1), ...edge(-1).reverse()].join(" ")} />}
        <polyline points={points(estimated ? values : runningMeans(values)).join(" ")} />
        {dots.map(({ match, value }, index) => (
          <circle
            key={match.match_id}
            cx={x(index)}
            cy={y(value)}
            r={dots.length > 40 ? 2 : 3}
            data-place={match.place}
          >
            <title>{`${day(match)} · ${value}`}</title>
          </circle>
        ))}
      </svg>
      <figcaption className="small soft">{children}</figcaption>
    </figure>
  );
}
