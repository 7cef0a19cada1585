import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import type { Match, Move } from "../../../api/types";
import { Card } from "../../../cards/Card";
import { useGame } from "../../../games/registry";
import { settings, useSettings } from "../../../settings/settings";
import { moveText, reasonText } from "../../../table/feedback/advice";
import { Toggle } from "../../../ui/forms";
import { Icon } from "../../../ui/Icon";
import { costOf } from "../notes";
import type { Note } from "./queries";

export function NoteList({ match, notes, inOneDeal }: { match: Match; notes: Note[]; inOneDeal?: boolean }) {
  const game = useGame(match.game);
  return (
    <ol className="plain-list review-notes">
      {notes.map((note) => (
        <li key={note.seq}>
          <Link href={`/matches/${match.id}/review/${note.seq}${inOneDeal ? "?all" : ""}`}>
            <span className="review-cards" aria-hidden="true">
              <MoveCard move={note.move} faded={!!note.better} />
              {note.better && <MoveCard move={note.better} />}
              {!("card" in note.move) && typeof note.reason.params.card === "string" && (
                <Card card={note.reason.params.card} />
              )}
            </span>
            <NoteText
              match={match}
              note={note}
              label={inOneDeal ? undefined : game.progress({ ...match, deal: note.deal })}
            />
            <Icon name="forward" />
          </Link>
        </li>
      ))}
    </ol>
  );
}

/** Lists mistakes without their answers. Each links to another try at it. */
export function TryList({ match, notes }: { match: Match; notes: Note[] }) {
  const game = useGame(match.game);
  return (
    <ol className="plain-list review-notes">
      {notes.map(({ seq, deal, ...note }) => {
        const cost = note.cost && costOf(game, note.cost);
        return (
          <li key={seq}>
            <Link href={`/matches/${match.id}/practice/${seq}`}>
              <span className="review-cards" aria-hidden="true">
                <Card card={null} />
              </span>
              <span className="review-remark">
                <span className="small soft">
                  {game.progress({ ...match, deal })}{" "}
                  <b className="bad">{cost ? t`Cost about ${cost}` : t`Mistake`}</b>
                </span>
                {t`Try it again`}
              </span>
              <Icon name="forward" />
            </Link>
          </li>
        );
      })}
    </ol>
  );
}

export function MoveCard({ move, faded }: { move: Move; faded?: boolean }) {
  const card = "card" in move ? move.card : "cards" in move && move.cards[0];
  return card && <Card card={card} data-faded={faded || undefined} />;
}

/** Says what the player did, what was better, and why. */
export function NoteText({ match, note, label }: { match: Match; note: Note; label?: string }) {
  const game = useGame(match.game);
  const made = moveText(game, note.move);
  const better = note.better && moveText(game, note.better);
  const cost = note.mistake && note.cost ? costOf(game, note.cost) : null;
  return (
    <span className="review-remark">
      {(label || note.mistake) && (
        <span className="small soft">
          {label} {note.mistake && <b className="bad">{cost ? t`Cost about ${cost}` : t`Mistake`}</b>}
        </span>
      )}
      <span>{t`You chose: ${made}`}</span>
      <span>
        {better && <b>{t`Better: ${better}`}</b>}{" "}
        <span className="soft">{reasonText(game, match, note.reason)}</span>
      </span>
    </span>
  );
}

export const HideAnswers = () => (
  <Toggle
    label={t`Hide the answers, and let me try again`}
    checked={useSettings().hideAnswers}
    onChange={(hideAnswers) => settings.update({ hideAnswers })}
  />
);
