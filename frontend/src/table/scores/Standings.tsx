import "./scores.css";
import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Match } from "../../api/types";
import { listOf } from "../../lib/text";
import { Dialog } from "../../ui/Dialog";
import { Face } from "../../ui/Face";
import type { LoadedGame } from "../game";
import { levelName } from "../levels";
import { resultName } from "../seats";
import { FoldedScoreSheet } from "./ScoreSheet";

function verdict(match: Match) {
  const winners = match.seats.flatMap((_, seat) => (match.places?.[seat] === 1 ? [seat] : []));
  const names = listOf(winners.map((seat) => resultName(match, seat)));
  if (winners.length > 1) return t`${names} shared the win`;
  return winners[0] === match.seat && match.seats[match.seat ?? -1]?.credited
    ? t`You won the match!`
    : t`${names} won the match`;
}

interface Props {
  game: LoadedGame;
  match: Match;
  actions: ReactNode;
  onClose: () => void;
}

export function Standings({ game, match, actions, onClose }: Props) {
  const rows = match.seats
    .map(({ bot }, seat) => ({ seat, bot, place: match.places?.[seat] ?? 0, total: match.totals[seat] ?? 0 }))
    .sort((a, b) => a.place - b.place);
  return (
    <Dialog title={verdict(match)} onClose={onClose} actions={actions} insistent>
      <ol className="standings plain-list" aria-label={t`Final standings`}>
        {rows.map(({ seat, bot, place, total }) => (
          <li key={seat} data-place={place} aria-current={seat === match.seat || undefined}>
            <span className="medal">{place}</span>
            <Face {...match.seats[seat]} seat={seat} />
            <span>
              {resultName(match, seat)} {bot && <span className="small soft">{levelName(bot)}</span>}
            </span>
            <b>{game.score(total)}</b>
          </li>
        ))}
      </ol>
      <FoldedScoreSheet game={game} match={match} />
    </Dialog>
  );
}
