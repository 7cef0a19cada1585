import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { useRatings } from "../../api/ratings";
import { Emblem } from "../../cards/Emblem";
import { type Game, tint } from "../../table/game";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useSolo } from "../solo/useSolo";

/** A game on the home page: one tap deals or resumes it, and its corner leads to its rules and its own page. */
export function GameTile({ game }: { game: Game }) {
  const {
    start,
    busy,
    prompt,
    unfinished: [unfinished],
  } = useSolo(game);
  const rating = useRatings()?.find((each) => each.game === game.name)?.rating;
  const title = game.title();
  const progress = unfinished && game.progress(unfinished);
  const face = (
    <>
      <Emblem cards={game.emblem} />
      <span className="visually-hidden">{unfinished ? t`Resume ${title}` : t`Play ${title}`}</span>
      <span className="tile-title" aria-hidden="true">
        {title}
      </span>
      <span className="tile-blurb">{game.blurb()}</span>
      <span className={`tile-state ${progress ? "badge brass" : rating ? "badge" : ""}`}>
        {progress ? t`Resume · ${progress}` : rating ? t`Rating ${rating}` : playersOf(game)}
      </span>
    </>
  );
  return (
    <li className="tile tinted" style={tint(game)} data-game={game.name}>
      {unfinished ? (
        <Link href={`/matches/${unfinished.id}`} className="button">
          {face}
        </Link>
      ) : (
        <Button busy={busy} onClick={start}>
          {face}
        </Button>
      )}
      <Link
        href={`/games/${game.name}/rules`}
        className="button quiet tile-rules"
        aria-label={t`Rules of ${title}`}
      >
        <Icon name="book" />
      </Link>
      <Link href={`/games/${game.name}`} className="button quiet" aria-label={t`${title}: rules and choices`}>
        <Icon name="settings" />
      </Link>
      {prompt}
    </li>
  );
}

function playersOf({ seatCounts }: Game) {
  const [least, most] = [Math.min(...seatCounts), Math.max(...seatCounts)];
  return least === most ? t`${most} players` : t`${least}–${most} players`;
}
