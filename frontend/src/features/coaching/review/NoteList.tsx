import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import type { Match, Move } from "../../../api/types";
import { Card } from "../../../cards/Card";
import { useGame } from "../../../games/registry";
import { settings, useSettings } from "../../../settings/settings";
import { mistakeWords, moveText, reasonText } from "../../../table/feedback/advice";
import { Toggle } from "../../../ui/forms";
import { Icon } from "../../../ui/Icon";
import { bestMoveOf, briefCost, costOf } from "../notes";
import type { Note, Progress } from "./queries";

interface Props {
  match: Match;
  notes: Note[];
  progress?: Progress;
}

/** Lists choices with what was best, and why. A row keeps its height when play-outs mark it as a mistake. */
export function NoteList({ match, notes, progress }: Props) {
  const game = useGame(match.game);
  return (
    <ol className="plain-list review-notes review-costliest">
      {notes.map((note) => {
        const best = bestMoveOf(note);
        return (
          <li key={note.seq}>
            <Link href={`/matches/${match.id}/review/${note.seq}`}>
              <span className="review-cards" aria-hidden="true">
                <MoveCard move={note.move} faded={!!best} />
                {best && <MoveCard move={best} />}
                {!("card" in note.move) && typeof note.reason.params.card === "string" && (
                  <Card card={note.reason.params.card} />
                )}
              </span>
              <NoteText {...{ match, note }} label={game.progress({ ...match, deal: note.deal })} />
              <Icon name="forward" />
              <Reason {...{ match, note, progress }} />
            </Link>
          </li>
        );
      })}
    </ol>
  );
}

/** Lists a deal's choices briefly, since a match may have hundreds. */
export function ChoiceList({ match, notes }: Props) {
  const game = useGame(match.game);
  return (
    <ol className="plain-list review-notes review-choices">
      {notes.map((note) => (
        <li key={note.seq}>
          <Link href={`/matches/${match.id}/review/${note.seq}?all`}>
            <span className="review-cards" aria-hidden="true">
              <MoveCard move={note.move} />
            </span>
            <span className="review-move">
              {moveText(game, note.move)} {note.hinted && <Hinted />}
            </span>
            <span className="review-cost">
              {note.cost !== null && (
                <span className={note.cost ? undefined : "soft"}>{briefCost(note.cost)}</span>
              )}{" "}
              {note.mistake && <b className="bad">{t`Mistake`}</b>}
            </span>
          </Link>
        </li>
      ))}
    </ol>
  );
}

const Hinted = () => <b className="review-hinted">{t`Hinted`}</b>;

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

/** Says what the player did, what that cost, and what was best. */
export function NoteText({ match, note, label }: { match: Match; note: Note; label: string }) {
  const game = useGame(match.game);
  const made = moveText(game, note.move);
  const best = bestMoveOf(note);
  const better = best && moveText(game, best);
  const cost = note.cost && costOf(game, note.cost);
  return (
    <span className="review-remark">
      <span className="small soft">
        {label} {cost !== null && <b>{cost ? t`Cost about ${cost}` : t`No cost`}</b>}{" "}
        {note.hinted && <Hinted />}
      </span>
      <span>{t`You chose: ${made}`}</span>
      {better && <b>{t`Best: ${better}`}</b>}
    </span>
  );
}

/** Says why the best move is better, and then whether play-outs found a mistake, and of what kind. */
export function Reason({ match, note, progress }: { match: Match; note: Note; progress?: Progress }) {
  const game = useGame(match.game);
  const unchecked = note.cost && progress && note.deal > progress.deals_done;
  return (
    <span className="review-reason soft">
      <span className="review-why">
        {unchecked ? t`Checking whether this was a mistake…` : reasonText(game, match, note.reason)}
      </span>{" "}
      {note.mistake && (
        <span className="review-kind bad">
          <b>{t`Mistake`}</b> {mistakeWords(game, note.kind)?.title}
        </span>
      )}
    </span>
  );
}

export const HideAnswers = () => (
  <Toggle
    label={t`Hide the answers, to practise`}
    checked={useSettings().hideAnswers}
    onChange={(hideAnswers) => settings.update({ hideAnswers })}
  />
);
