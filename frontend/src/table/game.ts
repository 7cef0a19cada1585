import { type ComponentType, type ReactNode, use } from "react";
import type { Params } from "../api/problem";
import type { EntryOf, Frame, Match, MoveOf, Result } from "../api/types";
import type { Wording } from "../api/wording";
import { loadOnce } from "../lib/loadOnce";
import { addCatalogue, type Catalogue } from "../settings/language";
import type { Cue } from "./kit/cues";
import type { Flight } from "./kit/Flights";
import type { HasOptions, Ruled } from "./options";

/** What the hall knows of a game before anyone sits down. It loads with the home page, so it stays small. */
export interface Game extends HasOptions {
  name: Match["game"];
  title(): string;
  blurb(): string;
  /** The game in three steps. */
  steps(): { title: string; text: string }[];
  /** Three cards that picture the game. Null is face down. */
  emblem: (string | null)[];
  seatCounts: number[];
  highestWins: boolean;
  /** A total with its unit, such as "96 chips". */
  score(total: number): string;
  /** How far a match has come, such as "Deal 3 of 8". */
  progress(at: { deal: number; deals: number }): string;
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
  log: EntryOf<M>[];
  /** Sends moves in turn, and answers whether all were accepted. Without it the table is read-only. */
  play?: (moves: MoveOf<M>[]) => Promise<boolean>;
  /** A move to point out, for a hint or a review. */
  suggested?: MoveOf<M> | null;
}

/** How a game looks, moves and speaks. It holds no rules: what may be done comes from the server. */
export interface GameUI<M extends Match = Match> {
  /** Fills in a `TableLayout`. */
  Table(props: TableProps<M>): ReactNode;
  Rules: ComponentType<Ruled>;
  /** From low to high, for sorting a hand. */
  ranks(match: M): string;
  cue(entry: EntryOf<M>): Cue;
  /** The view as it will be if the move is accepted, so that a tap shows at once. */
  optimisticView(match: M, move: MoveOf<M>): M["view"];
  /** The moves that are certain to be legal after this one, so that a tap need not wait for the server's answer. */
  movesAfter?(match: M, move: MoveOf<M>): MoveOf<M>[];
  /**
   * A move's frame shows all that it set off, such as a cleared table. Where an announcement will follow, this may give
   * the view to show until then.
   */
  interimView?(before: M, entry: EntryOf<M>, after: M): M["view"] | false;
  /** What travels across the table between two views that are a move apart. `entries` are those that came between. */
  flights(before: M, after: M, entries: EntryOf<M>[]): Flight[];
  /** An entry as a sentence, or null if it is not worth one. It may be `brief` for a reader who sees the table. */
  narrate(entry: EntryOf<M>, match: M, brief?: boolean): string | null;
  /** What is asked of the player, who has a legal move. The prompt always shows it. */
  question(match: M): Question;
  /** Whether the player has finished this deal while others play on. */
  isOut?(match: M): boolean;
  /** What the player may do now, as a sentence for a screen reader. */
  prompt(match: M): string;
  /** How the table stands, for someone who cannot see it. */
  describe(match: M): string;
  /** What a newcomer might be told at this decision, by name and the most pressing first. */
  tips(match: M): Record<string, Tip | false>;
  /** Moves that the player may have made for them, besides those that are forced. */
  automatics?: Automatic<M>[];
  /** How a deal ended, as a headline. */
  ending(result: Result, match: M): string;
  /** How a seat's score for a deal adds up. */
  sums(result: Result, seat: number, match: M): string;
  /** What sets a deal apart from the others, for its row on the score sheet. */
  dealNote?(deal: number, match: M): string;
  /** A deal's score as written on the sheet. */
  dealScore(score: number): string;
  refusals: Wording;
  advice?: Advice<M>;
}

/** The match to show for a frame, given the one shown before it. */
export function staged(game: GameUI, before: Match | null, { entry, match }: Frame): Match {
  const view = before?.deal === match.deal && game.interimView?.(before, entry, match);
  return view ? ({ ...before, view, seq: match.seq, to_act: [], legal_moves: [] } as Match) : match;
}

export type Question = [heading: string, detail: string];

export interface Tip {
  text: string;
  /** The part of the table that it points at. */
  about: "middle" | "own" | "hand" | "actions";
}

export interface Automatic<M extends Match = Match> {
  name: string;
  label(): string;
  /** Whether it is on until the player says otherwise. */
  usual?(match: M): boolean;
  /** It turns itself off when the deal ends. */
  forOneDeal?: boolean;
  move(match: M): MoveOf<M> | undefined;
}

/** The words of hints and reviews. */
export interface Advice<M extends Match = Match> {
  /** A move as an instruction, such as "Knock." */
  move(move: MoveOf<M>, match?: M): string;
  /** Sentences by code. */
  reasons: Record<string, (params: Params, match: M) => string>;
}
