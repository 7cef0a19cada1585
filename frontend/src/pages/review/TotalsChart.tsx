import { t } from "@lingui/core/macro";
import type { Match } from "../../api/types";
import { ScoreSheet } from "../../table/ScoreSheet";
import { otherSeats, seatName } from "../../table/seats";

const [LEFT, RIGHT, TOP, BOTTOM] = [34, 312, 8, 168];
const STEPS = [5, 10, 20, 25, 50, 100, 200, 500, 1000];

/** A seat's total before the first deal, and after each. */
function runningTotals({ totals, results }: Match, seat: number) {
  const after = (deal: number) =>
    results.slice(deal).reduce((total, { scores }) => total - (scores[seat] ?? 0), totals[seat] ?? 0);
  return Array.from({ length: results.length + 1 }, (_, deal) => after(deal));
}

export function TotalsChart({ match }: { match: Match }) {
  const seats = [match.seat ?? 0, ...otherSeats(match)];
  const lines = seats.map((seat, order) => ({ seat, order, totals: runningTotals(match, seat) }));
  const values = lines.flatMap(({ totals }) => totals);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = STEPS.find((size) => most - least <= 4 * size) ?? most - least;
  const [low, high] = [Math.floor(least / step), Math.floor(most / step) + 1];
  const ticks = Array.from({ length: high - low + 1 }, (_, count) => (low + count) * step);
  const x = (deal: number) => LEFT + ((RIGHT - LEFT) * deal) / match.results.length;
  const y = (total: number) => BOTTOM - ((BOTTOM - TOP) * (total / step - low)) / (high - low);
  return (
    <section className="panel stack review-chart">
      <h2>{t`How the match went`}</h2>
      <svg viewBox="0 0 320 188" role="img" aria-label={t`A chart of the totals in the score sheet below`}>
        {ticks.map((total) => (
          <g key={total} transform={`translate(0 ${y(total)})`}>
            <line x1={LEFT} x2={RIGHT} />
            <text x={LEFT - 6} y="4" textAnchor="end">
              {total}
            </text>
          </g>
        ))}
        {match.results.map(({ deal }) => (
          <text key={deal} x={x(deal)} y={BOTTOM + 16} textAnchor="middle">
            {deal}
          </text>
        ))}
        {[...lines].reverse().map(({ seat, order, totals }) => (
          <polyline
            key={seat}
            data-order={order}
            points={totals.map((v, deal) => `${x(deal)},${y(v)}`).join(" ")}
          />
        ))}
      </svg>
      <ul className="plain-list row small">
        {lines.map(({ seat, order }) => (
          <li key={seat}>
            <svg viewBox="0 0 24 8" aria-hidden="true">
              <polyline data-order={order} points="2,4 22,4" />
            </svg>{" "}
            <bdi>{seatName(match, seat)}</bdi> <b>{match.totals[seat]}</b>
          </li>
        ))}
      </ul>
      <details>
        <summary>{t`Score sheet`}</summary>
        <ScoreSheet match={match} />
      </details>
    </section>
  );
}
