import { type ComponentType, type ReactNode, use } from "react";
import type { Params } from "../api/problem";
import type { Entry, Match, MoveOf, Result } from "../api/types";
import type { Wording } from "../api/wording";
import { loadOnce } from "../lib/loadOnce";
import { addCatalogue, type Catalogue } from "../settings/language";
import type { Flight } from "./Flights";
import type { Sound } from "./sounds";

/** What the hall knows of a game before anyone sits down. It loads with the home page, so it stays small. */
export interface Game {
  name: Match["game"];
  title(): string;
  blurb(): string;
  /** The game in three steps. */
  steps(): { title: string; text: string }[];
  /** A few cards that picture the game. */
  emblem: string[];
  /** The first is the usual number. */
  seatCounts: number[];
  highestWins: boolean;
  /** A total with its unit, such as "96 chips". */
  score(total: number): string;
  /** How far a match has come, such as "Deal 3 of 8". */
  progress(deal: number): string;
  load(): Promise<OfSomeGame<Match>>;
}

/** Loads a game's table and its words together, once. */
export const loader = <UI>(code: () => Promise<{ ui: UI }>, words: Catalogue) =>
  loadOnce(async () => (await Promise.all([code(), addCatalogue(words)]))[0].ui);

export type LoadedGame = Game & GameUI;

// A game is looked up by its match's name for it, so its table is only ever given matches of its own.
export const loadUI = (game: Game) => game.load() as Promise<GameUI>;

/** Suspends while the table's code loads. */
export const useGameUI = (game: Game): LoadedGame => ({ ...game, ...use(loadUI(game)) });

type OfSomeGame<M> = M extends Match ? GameUI<M> : never;

export interface TableProps<M extends Match = Match> {
  match: M;
  /** The entries of this deal so far. */
  log: Entry[];
  /** Sends moves in turn, and answers whether all were accepted. Without it the table is read-only. */
  play?: (moves: MoveOf<M>[]) => Promise<boolean>;
  /** Every seat's cards, to show face up. */
  hands?: readonly (readonly string[])[] | null;
  /** A move to point out, for a hint or a review. */
  suggested?: MoveOf<M> | null;
  /** Something small to pin to a seat, the viewer's own included: presence, a clock, a reaction. */
  badge?: (seat: number) => ReactNode;
}

/** How a game looks, moves and speaks. It holds no rules: what may be done comes from the server. */
export interface GameUI<M extends Match = Match> {
  Table(props: TableProps<M>): ReactNode;
  Rules: ComponentType;
  /** For how long an entry stays before the next is shown. One beat is a card being played. */
  beats(entry: Entry): number;
  /** The view as it will be if the move is accepted, so that a tap shows at once. */
  optimisticView(match: M, move: MoveOf<M>): M["view"];
  /** What travels across the table between two views that are a move apart. */
  flights(before: M, after: M): Flight[];
  /** An entry as a sentence, or null if it is not worth one. */
  narrate(entry: Entry, match: M): string | null;
  /** What the player may do now, as a sentence. */
  prompt(match: M): string;
  /** How the table stands, for someone who cannot see it. */
  describe(match: M): string;
  /** What an entry sounds like, if anything. */
  sound(entry: Entry): Sound | undefined;
  /** What a newcomer might be told at this decision, by name and the most pressing first. */
  tips(match: M): Record<string, string | false>;
  /** A move that leaves nothing to decide, if there is one now. */
  forced?(match: M): MoveOf<M> | undefined;
  /** How a deal ended, as a headline. */
  ending(result: Result, match: M): string;
  /** How a seat's score for a deal adds up. */
  sums(result: Result, seat: number, match: M): string;
  /** The heading of a deal's row on the score sheet. */
  dealLabel(deal: number): ReactNode;
  /** A deal's score as written on the sheet. */
  dealScore(score: number): string;
  refusals: Wording;
  advice?: Advice<M>;
}

/** The words of hints and reviews. */
export interface Advice<M extends Match = Match> {
  /** A move as an instruction, such as "Knock." */
  move(move: MoveOf<M>): string;
  /** Sentences by code. */
  reasons: Record<string, (params: Params, match: M) => string>;
}
