import { createContext, type ReactNode, use } from "react";
import type { fetchPreview } from "../../api/matches";
import type { LoadedGame, TableProps, Tip } from "../game";

/** What the page around a table adds to it. A game passes none of this on: the kit's parts read it themselves. */
export interface Extras {
  /** Every seat's cards, to show face up. */
  hands?: readonly (readonly string[])[] | null;
  /** Something small to pin to a seat's face, such as its presence or its clock. */
  badge?: (seat: number) => ReactNode;
  /** What a seat's player has just said. */
  speech?: (seat: number) => string | undefined;
  /** A hint or a tip, which goes under the prompt's question. */
  advice?: ReactNode;
  /** Shows the rest of this deal at once. It is given once the deal is over at the server. */
  skip?: () => void;
  tipAbout?: Tip["about"];
  /** The button for automatic moves. */
  automatic?: ReactNode;
  /** Asks what could be done with some cards, at a position other than the match's latest. */
  preview?: (cards: string[], signal?: AbortSignal) => ReturnType<typeof fetchPreview>;
}

export const Surroundings = createContext<(TableProps & Extras & { game: LoadedGame }) | null>(null);

export const useSurroundings = () => use(Surroundings) as TableProps & Extras & { game: LoadedGame };
