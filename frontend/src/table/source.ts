import type { Problem } from "../api/problem";
import type { Entry, Frame, Match, Move, Schemas } from "../api/types";

/** Where a table gets its match and sends its moves. A method that refuses throws a `Problem`. */
export interface MatchSource {
  /** Starts sending the match to `sink`. Returns a function that stops it. */
  follow(sink: MatchSink): () => void;
  /** Makes the move for a step, and returns the step that is open afterwards. A read-only source has none. */
  move?(step: number, move: Move): Promise<number>;
  /** A move is not shown until its frame comes. Otherwise it is shown at once, and taken back if it is refused. */
  confirmsFirst?: boolean;
  /** Says what could be done with some cards of the hand, or why nothing could. */
  preview?(cards: string[], signal?: AbortSignal): Promise<Schemas["Preview"]>;
  hint?(): Promise<Schemas["Hint"]>;
}

export interface MatchSink {
  /** Replaces whatever is shown. Later frames follow on from this position. */
  jump(position: Position): void;
  /** Takes each entry's frame, once and in order. A `missed` frame is old, and is shown with no pause. */
  frame(frame: Frame, missed: boolean): void;
  /** Takes a match that has changed with no new entry, as when its clock is set. */
  refresh(match: Match): void;
  /** Takes the reason why the source cannot reach the match, or null once it can. */
  connection(error: Problem | null): void;
}

/** A match at one moment, with the log of its deal. A replay also knows every seat's cards. */
export interface Position {
  match: Match;
  log: Entry[];
  hands?: Frame["hands"];
}

/** A source whose position never changes, such as that of a review's note. */
export const fixedSource = (position: Position, actions?: Omit<MatchSource, "follow">): MatchSource => ({
  ...actions,
  follow(sink) {
    sink.jump(position);
    return () => {};
  },
});
