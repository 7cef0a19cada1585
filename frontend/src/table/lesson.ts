import type { Entry, Frame, Match, MoveOf, Schemas } from "../api/types";

/** A game's script, as the rules played it when the client was built. See `games/lessons/building.py`. */
export interface PlayedLesson {
  parts: PlayedPart[];
}

export interface PlayedPart {
  name: string;
  match: Match;
  log: Entry[];
  frames: Frame[];
  /** By step. A selection has a bit for each card of the hand. */
  previews: Record<number, { preview: Schemas["Preview"]; selections: number[] }[]>;
}

/** What a game's `lesson.ts` exports. Its words write a card as `[7D]`. */
export interface Lesson<M extends Match = Match> {
  played: PlayedLesson;
  /** The words of each part, by its name. */
  words(): Record<string, PartWords<M>>;
}

export interface PartWords<M extends Match = Match> {
  title: string;
  /** One for each of the learner's moves. */
  steps: StepWords<M>[];
  /** What the moves have shown. */
  outcome: string;
}

export interface StepWords<M extends Match = Match> {
  ask: string;
  /** Says why a legal move is not the one to make. A step that has only one legal move needs none. */
  whyNot?(move: MoveOf<M>): string;
}
