import { t } from "@lingui/core/macro";
import type { Match } from "../../../api/types";
import { useGame } from "../../../games/registry";
import { FoldedScoreSheet } from "../../../table/scores/ScoreSheet";
import { otherSeats, seatName } from "../../../table/seats";
import { Grid, PLOT, scaleOf } from "../../../ui/chart";

/** A seat's total before the first deal, and after each. */
function runningTotals({ totals, results }: Match, seat: number) {
  const after = (deal: number) =>
    results.slice(deal).reduce((total, { scores }) => total - (scores[seat] ?? 0), totals[seat] ?? 0);
  return Array.from({ length: results.length + 1 }, (_, deal) => after(deal));
}

export function TotalsChart({ match }: { match: Match }) {
  const game = useGame(match.game);
  const seats = [match.seat ?? 0, ...otherSeats(match)];
  const lines = seats.map((seat, order) => ({ seat, order, totals: runningTotals(match, seat) }));
  const { ticks, y } = scaleOf(lines.flatMap(({ totals }) => totals));
  const x = (deal: number) => PLOT.left + ((PLOT.right - PLOT.left) * deal) / match.results.length;
  return (
    <section className="panel stack review-chart">
      <h2>{t`How the match went`}</h2>
      <svg viewBox={PLOT.box} role="img" aria-label={t`A chart of the totals in the score sheet below`}>
        <Grid ticks={ticks} y={y} />
        {match.results.map(({ deal }) => (
          <text key={deal} x={x(deal)} y={PLOT.bottom + 16} textAnchor="middle">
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
      <FoldedScoreSheet game={game} match={match} />
    </section>
  );
}
