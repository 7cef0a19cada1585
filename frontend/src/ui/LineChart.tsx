import "./line-chart.css";
import { Grid, PLOT, scaleOf } from "./chart";

const MOST_LABELS = 12;

interface Props {
  label: string;
  /** Up to six, with as many values each. The first is drawn boldest. */
  lines: { name: string; values: number[] }[];
  /** The number under the last value. Those before it count down from there. */
  last: number;
}

/** Running totals, with a key that gives each line's name and its last value. */
export function LineChart({ label, lines, last }: Props) {
  const { ticks, y } = scaleOf(lines.flatMap(({ values }) => values));
  const steps = (lines[0]?.values.length ?? 1) - 1;
  const x = (step: number) => PLOT.left + ((PLOT.right - PLOT.left) * step) / steps;
  const every = Math.ceil(steps / MOST_LABELS);
  const labelled = Array.from({ length: Math.ceil(steps / every) }, (_, back) => steps - back * every);
  const ordered = lines.map((line, order) => ({ ...line, order }));
  return (
    <div className="stack line-chart">
      <svg viewBox={PLOT.box} role="img" aria-label={label}>
        <Grid ticks={ticks} y={y} />
        {labelled.map((step) => (
          <text key={step} x={x(step)} y={PLOT.bottom + 16} textAnchor="middle">
            {last - steps + step}
          </text>
        ))}
        {ordered.toReversed().map(({ order, values }) => (
          <polyline
            key={order}
            data-order={order}
            points={values.map((v, step) => `${x(step)},${y(v)}`).join(" ")}
          />
        ))}
      </svg>
      <ul className="plain-list row small">
        {ordered.map(({ name, order, values }) => (
          <li key={order}>
            <svg viewBox="0 0 24 8" aria-hidden="true">
              <polyline data-order={order} points="2,4 22,4" />
            </svg>{" "}
            <bdi>{name}</bdi> <b>{values.at(-1)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
