import { t } from "@lingui/core/macro";
import { useMatchesInProgress } from "../../api/matches";
import type { Game } from "../../table/game";
import { Button, LinkButton } from "../../ui/Button";
import { useNewMatch } from "./useNewMatch";

/** Starts or resumes the player's rated match, says what they agree to, and leads to the ladder. */
export function PlayRated({ game, kind, onLadder }: { game: Game; kind?: "primary"; onLadder?: boolean }) {
  const { start, busy, prompt } = useNewMatch(game.name, "rated");
  const unfinished = useMatchesInProgress().some(
    (match) => match.game === game.name && match.kind === "solo" && match.rated,
  );
  return (
    <div className="field">
      <div className="row wide-buttons">
        <Button kind={kind} busy={busy} onClick={start}>
          {unfinished ? t`Resume rated match` : t`Play a rated match`}
        </Button>
        {!onLadder && <LinkButton href={`/ladders/${game.name}`}>{t`Ladder`}</LinkButton>}
      </div>
      <p className="small soft">{t`Opponents at your level, and no hints. Once begun it counts, even if you leave.`}</p>
      {prompt}
    </div>
  );
}
