import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { useRatings } from "../../api/ratings";
import { Emblem } from "../../cards/Emblem";
import { type Game, tint } from "../../table/game";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useSolo } from "../solo/useSolo";

/** A game on the home page: one tap deals or resumes it, and its corner leads to its choices and its rules. */
export function GameTile({ game }: { game: Game }) {
  const {
    start,
    busy,
    prompt,
    unfinished: [unfinished],
  } = useSolo(game);
  const rating = useRatings()?.find((each) => each.game === game.name)?.rating ?? 0;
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
      {(progress || rating > 0) && (
        <span className={progress ? "badge brass" : "badge"}>
          {progress ? t`Resume · ${progress}` : t`Rating ${rating}`}
        </span>
      )}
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
      <Link href={`/games/${game.name}`} className="button quiet" aria-label={t`${title}: rules and choices`}>
        <Icon name="more" />
      </Link>
      {prompt}
    </li>
  );
}
