import { t } from "@lingui/core/macro";
import type { Match } from "../../../api/types";
import { useGame } from "../../../games/registry";
import { FoldedScoreSheet } from "../../../table/scores/ScoreSheet";
import { otherSeats, seatName } from "../../../table/seats";
import { LineChart } from "../../../ui/LineChart";

/** A seat's total before the first deal, and after each. */
function runningTotals({ totals, results }: Match, seat: number) {
  const after = (deal: number) =>
    results.slice(deal).reduce((total, { scores }) => total - (scores[seat] ?? 0), totals[seat] ?? 0);
  return Array.from({ length: results.length + 1 }, (_, deal) => after(deal));
}

export function TotalsChart({ match }: { match: Match }) {
  const game = useGame(match.game);
  const seats = [match.seat ?? 0, ...otherSeats(match)];
  const lines = seats.map((seat) => ({ name: seatName(match, seat), values: runningTotals(match, seat) }));
  return (
    <section className="panel stack">
      <h2>{t`How the match went`}</h2>
      <LineChart
        label={t`A chart of the totals in the score sheet below`}
        lines={lines}
        last={match.results.length}
      />
      <FoldedScoreSheet game={game} match={match} />
    </section>
  );
}
