import "./chart.css";

export const PLOT = { box: "0 0 320 160", left: 34, right: 312, top: 8, bottom: 140 };

const STEPS = [0.25, 0.5, 1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000];

/** Chooses a few round ticks that span the values, and gives the height at which a value is drawn. */
export function scaleOf(values: number[]) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const finest = values.every(Number.isInteger) ? 1 : 0;
  const step = STEPS.find((size) => most - least <= 4 * size && size >= finest) ?? most - least;
  const low = Math.floor(least / step);
  const high = Math.max(low + 1, Math.ceil(most / step));
  return {
    ticks: Array.from({ length: high - low + 1 }, (_, count) => (low + count) * step),
    y: (value: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value / step - low)) / (high - low),
  };
}

export function Grid({ ticks, y }: ReturnType<typeof scaleOf>) {
  return ticks.map((value) => (
    <g key={value} className="gridline" transform={`translate(0 ${y(value)})`}>
      <line x1={PLOT.left} x2={PLOT.right} />
      <text x={PLOT.left - 6} y="4" textAnchor="end">
        {value}
      </text>
    </g>
  ));
}
