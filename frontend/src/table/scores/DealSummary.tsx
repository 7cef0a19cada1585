import "./scores.css";
import { t } from "@lingui/core/macro";
import type { Match, Result } from "../../api/types";
import { CardRow } from "../../cards/Card";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Face } from "../../ui/Face";
import type { LoadedGame } from "../game";
import { seatName } from "../seats";

interface Props {
  game: LoadedGame;
  match: Match;
  result: Result;
}

export function DealSummary({ onClose, ...deal }: Props & { onClose: () => void }) {
  const next = <Button kind="primary" data-autofocus onClick={onClose}>{t`Continue`}</Button>;
  return (
    <Dialog title={deal.game.ending(deal.result, deal.match)} onClose={onClose} actions={next} insistent>
      <DealScores {...deal} />
    </Dialog>
  );
}

/** Shows each seat's score in a deal, with the cards that it had left. */
export function DealScores({ game, match, result }: Props) {
  const rows = result.scores
    .map((score, seat) => ({ seat, score, hand: result.hands[seat] ?? [] }))
    .sort((a, b) => (game.highestWins ? b.score - a.score : a.score - b.score));
  return (
    <table className="deal-summary">
      <thead>
        <tr>
          <th scope="col">{game.progress({ ...match, deal: result.deal })}</th>
          <th scope="col" className="number">{t`Score`}</th>
          <th scope="col" className="number">{t`Total`}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ seat, score, hand }) => (
          <tr key={seat} aria-current={seat === match.seat || undefined}>
            <th scope="row">
              <div className="row">
                <Face {...match.seats[seat]} seat={seat} />
                <b>{seatName(match, seat)}</b>
                {hand.length > 0 && <CardRow cards={hand} />}
              </div>
              <p className="soft">{game.explainScore(result, seat, match)}</p>
            </th>
            <td className="number">
              <b>{game.dealScore(score)}</b>
            </td>
            <td className="number soft">{match.totals[seat]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
