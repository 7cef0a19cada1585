import "./scores.css";
import { t } from "@lingui/core/macro";
import type { Match } from "../api/types";
import type { LoadedGame } from "./game";
import { seatName } from "./seats";

export function ScoreSheet({ game, match }: { game: LoadedGame; match: Match }) {
  const seats = match.seats.map((_, seat) => seat);
  const deals = Array.from({ length: match.deals }, (_, place) => place + 1);
  const best = (scores: readonly number[]) => (game.highestWins ? Math.max(...scores) : Math.min(...scores));
  const cells = (scores: readonly number[] | undefined, written: (score: number) => string) =>
    seats.map((seat) => {
      const score = scores?.[seat];
      const leads = scores && score === best(scores) && match.results.length > 0;
      return (
        <td key={seat}>{score === undefined ? "·" : leads ? <b>{written(score)}</b> : written(score)}</td>
      );
    });
  return (
    <table className="score-sheet">
      <caption>{game.highestWins ? t`The highest total wins.` : t`The lowest total wins.`}</caption>
      <thead>
        <tr>
          <td />
          {seats.map((seat) => (
            <th key={seat} scope="col">
              <bdi>{seatName(match, seat)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {deals.map((deal) => (
          <tr key={deal} aria-current={(deal === match.deal && match.status === "playing") || undefined}>
            <th scope="row">{game.dealLabel(deal)}</th>
            {cells(match.results[deal - 1]?.scores, game.dealScore)}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t`Total`}</th>
          {cells(match.totals, (total) => String(total).replace("-", "−"))}
        </tr>
      </tfoot>
    </table>
  );
}

export function FoldedScoreSheet({ game, match }: { game: LoadedGame; match: Match }) {
  return (
    <details>
      <summary>{t`Score sheet`}</summary>
      <ScoreSheet game={game} match={match} />
    </details>
  );
}
