import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Match } from "../../api/types";
import { useGame } from "../../games/registry";
import { listOf } from "../../lib/text";
import type { Game } from "../../table/game";
import { rulesInBrief } from "../../table/options";
import { resultName } from "../../table/seats";
import { takeBackCount } from "../../table/words";
import { Faces } from "../../ui/Face";
import { hallName } from "../../ui/page";
import { ShareButton } from "../../ui/ShareButton";
import { hintCount } from "../coaching/notes";
import { Costliest } from "./Costliest";
import { MatchDetails } from "./MatchDetails";
import { accuracyFigure, ResultCard, rankFigure, scoreFigure } from "./ResultCard";
import { RatingRow, ratingFigure, useRatingChange } from "./rating";
import { useAssessment } from "./useAssessment";

const winnersOf = (match: Match) =>
  match.seats.flatMap((_, seat) => (match.places?.[seat] === 1 ? [seat] : []));

/** A win is not the player's if the computer made most of their moves. */
export const hasWon = ({ seat, seats, places }: Match) =>
  seat !== null && places?.[seat] === 1 && !!seats[seat]?.credited;

function verdictOf(match: Match) {
  const winners = winnersOf(match);
  const names = listOf(winners.map((seat) => resultName(match, seat)));
  if (winners.length > 1) return t`${names} shared the win`;
  return hasWon(match) ? t`You won!` : t`${names} won`;
}

const headOf = (game: Game, match: Match) => ({
  game,
  occasion: [
    game.title(),
    match.rated && t`Rated`,
    rulesInBrief(game, match.options),
    match.take_backs > 0 && takeBackCount(match.take_backs),
  ]
    .filter(Boolean)
    .join(" · "),
  verdict: verdictOf(match),
  picture: (
    <span className="result-winners">
      <svg viewBox="0 0 24 14" aria-hidden="true">
        <path d="M3 13 1 3l6.5 4L12 1l4.5 6L23 3l-2 10z" />
      </svg>
      <Faces seats={match.seats} only={winnersOf(match)} />
    </span>
  ),
});

interface Props {
  match: Match;
  /** The buttons that lead on, such as "Play again". */
  actions: ReactNode;
  /** The table's chat. */
  children?: ReactNode;
}

/** The end of a match that is not a Daily. */
export function MatchResult({ match, actions, children }: Props) {
  const game = useGame(match.game);
  return (
    <div className="result">
      <div className="result-head">
        {match.seat === null ? (
          <>
            <ResultCard {...headOf(game, match)} />
            <div className="row wide-buttons">{actions}</div>
          </>
        ) : (
          <OwnResult {...{ game, match, actions }} seat={match.seat} />
        )}
      </div>
      <div className="stack">
        {children && <div className="panel result-chat">{children}</div>}
        <MatchDetails match={match} />
      </div>
    </div>
  );
}

function OwnResult({ game, match, seat, actions }: Props & { game: Game; seat: number }) {
  const assessment = useAssessment(match.id);
  const { accuracy, hints, luck } = assessment;
  const change = useRatingChange(match);
  const [total, count] = [match.totals[seat] ?? 0, match.seats.length];
  const place = match.seats[seat]?.credited ? match.places?.[seat] : undefined;
  const [title, score] = [game.title(), game.score(total)];
  const text = [
    hasWon(match) ? t`I won at ${title} on ${hallName}` : t`I played ${title} on ${hallName}`,
    score,
    typeof accuracy === "number" && t`Accuracy ${accuracy}`,
    hints > 0 && hintCount(hints),
    match.take_backs > 0 && takeBackCount(match.take_backs),
    `${location.origin}/games/${game.name}`,
  ];
  return (
    <>
      <ResultCard
        {...headOf(game, match)}
        celebrate={hasWon(match) && match.id}
        lines={[place ? luck : t`The computer made most of your moves.`]}
        figures={[
          scoreFigure(total),
          accuracyFigure(assessment),
          rankFigure(place, t`of ${count}`),
          ...(change === null ? [] : [ratingFigure(change)]),
        ]}
      />
      <div className="row wide-buttons">
        {actions}
        <ShareButton text={text.filter(Boolean).join(" · ")} />
      </div>
      <Costliest {...{ game, match, assessment }} />
      {change !== null && <RatingRow {...{ match, change }} />}
    </>
  );
}
