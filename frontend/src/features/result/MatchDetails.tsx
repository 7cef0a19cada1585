import { t } from "@lingui/core/macro";
import type { Match } from "../../api/types";
import { useIsUnsent } from "../../device/useStored";
import { useGame } from "../../games/registry";
import { ReplayLink, ReviewLink } from "../../shell/links";
import { DealScores } from "../../table/scores/DealSummary";
import { FoldedScoreSheet } from "../../table/scores/ScoreSheet";
import { machineLabel, resultName } from "../../table/seats";
import { Face } from "../../ui/Face";

/** Shows the final standings, the last deal and the score sheet, and leads to the review and the replay. */
export function MatchDetails({ match }: { match: Match }) {
  const game = useGame(match.game);
  const rows = match.seats
    .map((occupant, seat) => ({
      seat,
      level: machineLabel(occupant),
      place: match.places?.[seat] ?? 0,
      total: match.totals[seat] ?? 0,
    }))
    .sort((a, b) => a.place - b.place);
  const unsent = useIsUnsent(match.id);
  const last = match.results.at(-1);
  const deal = game.progress({ deal: match.results.length, deals: match.deals });
  const ending = last ? game.ending(last, match) : "";
  const secret = new Date(match.reveal_at ?? 0) > new Date();
  return (
    <section className="panel result-details">
      <ol className="standings plain-list" aria-label={t`Final standings`}>
        {rows.map(({ seat, level, place, total }) => (
          <li key={seat} data-place={place} aria-current={seat === match.seat || undefined}>
            <span className="medal">{place}</span>
            <Face {...match.seats[seat]} seat={seat} />
            <span>
              {resultName(match, seat)} {level && <span className="small soft">{level}</span>}
            </span>
            <b>{game.score(total)}</b>
          </li>
        ))}
      </ol>
      {last && (
        <details>
          <summary>{t`${deal}: ${ending}`}</summary>
          <DealScores game={game} match={match} result={last} />
        </details>
      )}
      <FoldedScoreSheet game={game} match={match} />
      <div className="row wide-buttons">
        <ReviewLink match={match} />
        {!secret && !unsent && <ReplayLink id={match.id} />}
      </div>
      {unsent && (
        <p className="small soft">{t`Saved on this device. Its replay and practice open once it has reached the hall.`}</p>
      )}
    </section>
  );
}
