import { i18n } from "@lingui/core";
import type { Game } from "../../table/game";
import type { Note, Review } from "./review/queries";

export const notesOf = ({ deals }: Review): Note[] =>
  deals.flatMap(({ deal, notes }) => notes.map((note) => ({ ...note, deal })));

type Costly = { cost?: number | null };

/** A mistake has no cost if it was too obvious to need an estimate, so those come first. */
export const costliestFirst = (a: Costly, b: Costly) =>
  (b.cost ?? Number.MAX_VALUE) - (a.cost ?? Number.MAX_VALUE);

export const mistakesOf = (review: Review) =>
  notesOf(review)
    .filter((note) => note.mistake)
    .sort(costliestFirst);

/** Rounds a cost to a tenth, or to a hundredth if it is smaller than that. */
export const costOf = (game: Game, cost: number) => game.score(Number(cost.toFixed(cost < 0.1 ? 2 : 1)));

export const signed = (value: number, digits = 0) =>
  i18n
    .number(value, {
      signDisplay: "exceptZero",
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    })
    .replace("-", "−");
