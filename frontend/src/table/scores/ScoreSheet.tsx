import { withMinus } from "../../lib/numbers";
import "./scores.css";
import { t } from "@lingui/core/macro";
import type { CSSProperties } from "react";
import type { Match } from "../../api/types";
import { Face } from "../../ui/Face";
import type { LoadedGame } from "../game";
import { seatName } from "../seats";

/** A `brief` sheet has only faces and numbers, and only the finished deals. */
export function ScoreSheet({ game, match, brief }: { game: LoadedGame; match: Match; brief?: boolean }) {
  const seats = match.seats.map((_, seat) => seat);
  const deals = Array.from({ length: brief ? match.results.length : match.deals }, (_, place) => place + 1);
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
    <div className="score-frame">
      <table
        className="score-sheet"
        data-brief={brief || undefined}
        style={{ "--seats": seats.length } as CSSProperties}
      >
        <caption>{game.highestWins ? t`The highest total wins.` : t`The lowest total wins.`}</caption>
        <thead>
          <tr>
            <td />
            {seats.map((seat) => (
              <th key={seat} scope="col">
                <Face {...match.seats[seat]} seat={seat} />
                <span className={brief ? "visually-hidden" : undefined}>{seatName(match, seat)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {deals.map((deal) => (
            <tr key={deal} aria-current={(deal === match.deal && match.status === "playing") || undefined}>
              <th scope="row">
                {deal} {!brief && <small>{game.dealNote?.(deal, match)}</small>}
              </th>
              {cells(match.results[deal - 1]?.scores, game.dealScore)}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">
              <span className={brief ? "visually-hidden" : undefined}>{t`Total`}</span>
            </th>
            {cells(match.totals, withMinus)}
          </tr>
        </tfoot>
      </table>
    </div>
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
