import { type ComponentType, type CSSProperties, type ReactNode, use } from "react";
import type { EntryOf, Frame, Match, MatchOf, MoveOf, Result } from "../api/types";
import type { Wording } from "../api/wording";
import { loadOnce } from "../lib/loadOnce";
import { addCatalogue, type Catalogue } from "../settings/language";
import type { Cue } from "./feedback/pace";
import type { Flight } from "./kit/Flights";
import type { HasOptions, Option, Options, OptionWords, PresetWords, Setup, Value } from "./options";
import type { Automatic, Order } from "./orders";
import { dealOf, points } from "./words";

/** A game's facts, which `make generate` copies from the server into its `definition.ts`. */
interface Definition {
  name: Match["game"];
  seatCounts: readonly number[];
  highestWins: boolean;
  options: Record<string, { default: Value; values: readonly Value[] }>;
  presets: Record<string, Options>;
}

/** What the hall shows of a game before anyone sits down. It loads with the home page, so it stays small. */
export interface Game extends HasOptions, Omit<Definition, keyof HasOptions> {
  title(): string;
  /** What the game is, in a line that fits its tile on a phone. */
  blurb(): string;
  /** The game in three steps. */
  steps(): { title: string; text: string }[];
  /** Three cards that picture the game. Null is face down. */
  emblem: (string | null)[];
  /** The background of its tile, its Daily and its results. Soft text must pass WCAG AA on it. */
  colour: string;
  /** A total with its unit. By default it is such as "96 points". */
  score(total: number): string;
  /** Whether the coach's prices are in the seat's own score. By default they are in its lead over the others. */
  pricesOwnScore?: boolean;
  /** How far a match has come. By default it is such as "Deal 3 of 8". */
  progress(at: { deal: number; deals: number }): string;
  /** Loads the game's table and its translations together, once. */
  load(): Promise<GameUI>;
}

/** A game's `index.ts`. It does not compile unless every option, value and preset of the definition has words. */
interface GameWords<D extends Definition>
  extends Pick<Game, "title" | "blurb" | "steps" | "emblem" | "colour">,
    Partial<Pick<Game, "score" | "pricesOwnScore" | "progress">> {
  options(): { [Name in keyof D["options"]]: OptionWords<D["options"][Name]["values"][number]> };
  /** "house" is the default rules, which stand beside the presets as one more choice. */
  presets?(): Record<keyof D["presets"] | "house", PresetWords>;
  ui(): Promise<{ ui: GameUI<MatchOf<D["name"]>> }>;
  catalogue: Catalogue;
}

export function defineGame<D extends Definition>(
  definition: D,
  { ui, catalogue, ...words }: GameWords<D>,
): Game {
  const options = () =>
    Object.entries(words.options() as Record<string, OptionWords>).map(([name, { values, ...option }]) => {
      const facts = definition.options[name] as Definition["options"][string];
      const worded = (value: Value) => (typeof values === "function" ? values(value) : values[`${value}`]);
      return {
        name,
        ...option,
        ...facts,
        values: facts.values.map((value) => ({ value, ...worded(value) })),
      } as Option;
    });
  const presets = () =>
    Object.entries(words.presets?.() ?? {}).map(([name, preset]) => ({
      ...(preset as PresetWords),
      options: definition.presets[name] ?? {},
    }));
  // A game is looked up by its match's name for it, so its table is only ever given matches of its own.
  const load = loadOnce(
    async () => (await Promise.all([ui(), addCatalogue(catalogue)]))[0].ui as unknown as GameUI,
  );
  return { score: points, progress: dealOf, ...definition, ...words, options, presets, load };
}

/** The style of an element with the class `tinted`, which takes the game's colour. */
export const tint = (game?: Game) => ({ "--tint": game?.colour }) as CSSProperties;

export type LoadedGame = Game & GameUI;

/** Suspends while the table's code loads. */
export const useGameUI = (game: Game): LoadedGame => ({ ...game, ...use(game.load()) });

export interface TableProps<M extends Match = Match> {
  match: M;
  /** The entries of this deal so far. */
  log: EntryOf<M>[];
  /** Sends moves in turn, and returns whether all were accepted. Without it the table is read-only. */
  play?: (moves: MoveOf<M>[]) => Promise<boolean>;
  /** The player is in the match itself. Practice also takes a move, but at a position from the past. */
  live?: boolean;
  /** A move to point out, for a hint or a review. */
  suggested?: MoveOf<M> | null;
}

/** How a game looks, moves and speaks. It holds no rules, because the source lists the legal moves. */
export interface GameUI<M extends Match = Match> {
  /** Fills in a `TableLayout`. */
  Table(props: TableProps<M>): ReactNode;
  /** The whole rules. It is given every option, including those at their defaults. */
  Rules: ComponentType<Setup>;
  /** Lists the ranks from low to high, for sorting a hand. */
  ranks(match: M): string;
  cue(entry: EntryOf<M>): Cue;
  /** Returns the view as it will be if the move is accepted, so that a tap shows at once. */
  optimisticView(match: M, move: MoveOf<M>): M["view"];
  /** Lists the moves that are certain to be legal after this one, so that the next tap need not wait for its frame. */
  movesAfter?(match: M, move: MoveOf<M>): MoveOf<M>[];
  /**
   * A move's frame already shows its consequences, such as a cleared table. If a later entry will announce them,
   * this may return a view to show until then.
   */
  interimView?(before: M, entry: EntryOf<M>, after: M): M["view"] | false;
  /** Lists the cards and chips that fly between two views. `entries` are those that came between them. */
  flights(before: M, after: M, entries: EntryOf<M>[]): Flight[];
  /** Puts an entry into a sentence, or returns null. The sentence may be `brief` for a reader who sees the table. */
  narrate(entry: EntryOf<M>, match: M, brief?: boolean): string | null;
  /** Says what is asked of the player, who has a legal move. The prompt always shows it. */
  question(match: M): Question;
  /** Whether the player has finished this deal while others play on. */
  isOut?(match: M): boolean;
  /** Tells a screen reader what the player may do now. */
  spokenQuestion(match: M): string;
  /** Tells a screen reader what is on the table. */
  describe(match: M): string;
  /** Lists by name the tips that apply to this decision, the most important first. */
  tips(match: M): Record<string, Tip | false>;
  /** The moves that the player can choose to have made automatically, besides forced moves. */
  automatics?: Automatic<M>[];
  /** The standing orders that take their place at a table, besides forced moves. */
  orders?: Order<M>[];
  /** Whether an order's move would give a card away, so that the server leaves it to the player. */
  isLeftToPlayer?(match: M): boolean;
  /** Says how a deal ended, as a headline. */
  ending(result: Result, match: M): string;
  /** Says how a seat's score for a deal adds up. */
  explainScore(result: Result, seat: number, match: M): string;
  /** Says what sets a deal apart from the others, for its row on the score sheet. */
  dealNote?(deal: number, match: M): string;
  /** Formats a deal's score for the sheet. */
  dealScore(score: number): string;
  refusals: Wording;
  advice?: Advice<M>;
}

/** Returns the frame's match, or the match before it with the game's interim view if there is one. */
export function matchToShow(game: GameUI, before: Match | null, { entry, match }: Frame): Match {
  const view = before?.deal === match.deal && game.interimView?.(before, entry, match);
  return view ? ({ ...before, view, seq: match.seq, to_act: [], legal_moves: [] } as Match) : match;
}

export type Question = [heading: string, detail: string];

export interface Tip {
  text: string;
  /** The part of the table that it points at. */
  about: "middle" | "own" | "hand" | "actions";
}

/** The words of hints and reviews. */
export interface Advice<M extends Match = Match> {
  /** A move as an instruction, such as "Knock." */
  move(move: MoveOf<M>, match?: M): string;
  /** A sentence for each reason's code. It is given the reason's parameters, with cards and seats already named. */
  reasons: Record<string, (params: ReasonWords) => string>;
  /** The words for each kind of mistake that the game's coach names. */
  mistakes?: Record<string, () => MistakeWords>;
}

/** A habit's name, and one line on how to mend it. */
export interface MistakeWords {
  title: string;
  advice: string;
}

export type ReasonWords = Record<"card" | "other" | "cards" | "rank" | "suit" | "name", string> &
  Record<"count" | "points" | "instead", number>;
