import { t } from "@lingui/core/macro";
import { Redirect, useLocation, useSearchParams } from "wouter";
import { useGame } from "../../../games/registry";
import { LoadedScreen } from "../../../shell/Page";
import { moveText } from "../../../table/feedback/advice";
import type { GameUI } from "../../../table/game";
import { StudyTable } from "../../../table/screen/StudyTable";
import { fixedSource } from "../../../table/source";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { useTitle } from "../../../ui/page";
import { bestMoveOf, briefCost, costlyNotesOf, notesOf } from "../notes";
import { MoveCard, NoteText, Reason } from "./NoteList";
import { type Note, type Reviewed, useTableBefore } from "./queries";

/** The table as the player faced it. The arrows go from the costliest choice down or, with `?all`, through all in order. */
export function NoteTable({ match, review, progress, seq }: Reviewed & { seq: number }) {
  const [, navigate] = useLocation();
  const game = useGame(match.game);
  const costly = costlyNotesOf(review);
  const all = useSearchParams()[0].has("all") || !costly.some((note) => note.seq === seq);
  const notes = all ? notesOf(review) : costly;
  const place = notes.findIndex((note) => note.seq === seq);
  const table = useTableBefore(match.id, notes[place]);
  const overview = `/matches/${match.id}/review`;
  useTitle(t`Review`);
  if (place < 0) return <Redirect href={overview} replace />;

  const arrow = (to: Note | undefined, icon: "back" | "forward", label: string) => (
    <Button
      aria-label={label}
      idle={!to}
      onClick={() => navigate(`${overview}/${to?.seq}${all ? "?all" : ""}`, { replace: true })}
    >
      <Icon name={icon} />
    </Button>
  );
  const footer = (note: Note) => {
    const number = notes.indexOf(note) + 1;
    const count = notes.length;
    return (
      <div className="review-foot">
        {arrow(notes[place - 1], "back", t`Previous note`)}
        <div role="status">
          <NoteText match={match} note={note} label={t`${number} of ${count}`} />
          <Reason {...{ match, note, progress }} />
        </div>
        {arrow(notes[place + 1], "forward", t`Next note`)}
        <Ratings {...{ game, note }} />
      </div>
    );
  };
  return (
    <LoadedScreen title={t`Review`} query={table}>
      {({ seq: shown, ...before }) => {
        const note = notes.find((each) => each.seq === shown) ?? (notes[place] as Note);
        return (
          <StudyTable
            source={fixedSource(before)}
            game={game}
            suggested={bestMoveOf(note)}
            back={overview}
            footer={footer(note)}
          />
        );
      }}
    </LoadedScreen>
  );
}

function Ratings({ game, note }: { game: GameUI; note: Note }) {
  const [best] = note.ratings;
  if (!best) return null;
  return (
    <div className="review-ratings">
      <ol className="plain-list" aria-label={t`Your options, best first`}>
        {note.ratings.map(({ move, expected, cost }) => {
          const key = JSON.stringify(move);
          return (
            <li key={key} aria-current={key === JSON.stringify(note.move) || undefined}>
              <span className="review-cards" aria-hidden="true">
                <MoveCard move={move} />
              </span>
              <span className="review-move">{moveText(game, move)}</span>
              {/* A review from before 1.2 has only each move's expected score. */}
              <span className="review-cost">{briefCost(cost ?? best.expected - expected)}</span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
