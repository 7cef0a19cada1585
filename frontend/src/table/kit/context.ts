import { createContext, type ReactNode, use } from "react";
import type { LoadedGame, TableProps, Tip } from "../game";
import type { MatchSource, Position } from "../source";

/** What a page can pin to the seats. */
export interface SeatExtras {
  /** Something small to pin to a seat's face, such as its presence or its clock. */
  badge?: (seat: number) => ReactNode;
  /** What a seat's player has just said. */
  speech?: (seat: number) => string | undefined;
}

/** All that is known of a table. The kit's parts read it from a context, so a game need not pass it on. */
export interface TableState extends TableProps, SeatExtras, Pick<Position, "hands"> {
  game: LoadedGame;
  source: MatchSource;
  /** A hint or a tip, which goes under the prompt's question. */
  advice?: ReactNode;
  /** Shows the rest of this deal at once. It is given once the source has sent the deal's end. */
  skip?: () => void;
  tipAbout?: Tip["about"];
  /** The button for automatic moves. */
  automatic?: ReactNode;
}

export const TableContext = createContext<TableState | null>(null);

export const useTableContext = () => use(TableContext) as TableState;
