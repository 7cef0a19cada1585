import { t } from "@lingui/core/macro";
import { Redirect, useLocation, useSearchParams } from "wouter";
import type { Match } from "../../../api/types";
import { useGame } from "../../../games/registry";
import { LoadedScreen } from "../../../shell/Page";
import { moveText } from "../../../table/feedback/advice";
import type { GameUI } from "../../../table/game";
import { StudyTable } from "../../../table/screen/StudyTable";
import { fixedSource } from "../../../table/source";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { useTitle } from "../../../ui/page";
import { mistakesOf, notesOf, signed } from "../notes";
import { MoveCard, NoteText } from "./NoteList";
import { type Note, type Review, useTableBefore } from "./queries";

/** The table as the player faced it. The arrows go through the mistakes or, with `?all`, every note in order. */
export function NoteTable({ match, review, seq }: { match: Match; review: Review; seq: number }) {
  const [, navigate] = useLocation();
  const game = useGame(match.game);
  const mistakes = mistakesOf(review);
  const all = useSearchParams()[0].has("all") || !mistakes.some((note) => note.seq === seq);
  const notes = all ? notesOf(review) : mistakes;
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
            suggested={note.better}
            back={overview}
            footer={footer(note)}
          />
        );
      }}
    </LoadedScreen>
  );
}

function Ratings({ game, note }: { game: GameUI; note: Note }) {
  if (!note.ratings.length) return null;
  return (
    <div className="review-ratings">
      <span className="soft">{t`Expected score`}</span>
      <ul className="plain-list">
        {note.ratings.map(({ move, expected, margin }) => {
          const key = JSON.stringify(move);
          return (
            <li key={key} aria-current={key === JSON.stringify(note.move) || undefined}>
              {"card" in move ? (
                <MoveCard move={move} />
              ) : (
                <span className="small">{moveText(game, move)}</span>
              )}
              <span>
                <b>{signed(expected, 1)}</b>
                {margin > 0 && <span className="soft">±{margin.toFixed(1)}</span>}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
