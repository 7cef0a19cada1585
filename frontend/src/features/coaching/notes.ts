import { i18n } from "@lingui/core";
import { plural, t } from "@lingui/core/macro";
import type { Game } from "../../table/game";
import type { Note, Review } from "./review/queries";

export const notesOf = ({ deals }: Review): Note[] =>
  deals.flatMap(({ deal, notes }) => notes.map((note) => ({ ...note, deal })));

type Costly = { cost?: number | null };

/** In a review from before 1.2, a mistake has no cost if it was too obvious to need one, so those come first. */
export const costliestFirst = (a: Costly, b: Costly) =>
  (b.cost ?? Number.MAX_VALUE) - (a.cost ?? Number.MAX_VALUE);

/** Play-outs change no price, so this order holds while they mark the mistakes. */
export const costlyNotesOf = (review: Review) =>
  notesOf(review)
    .filter((note) => note.mistake || note.cost)
    .sort(costliestFirst);

/** Returns the move to have made, unless the player's own was as good. */
export const bestMoveOf = (note: Note) => note.better ?? (note.cost ? note.ratings[0]?.move : undefined);

/** A small cost keeps two decimals, and one that is above zero never rounds to it. */
export const roundCost = (cost: number) =>
  cost > 0 ? Math.max(0.01, Number(cost.toFixed(cost < 1 ? 2 : 1))) : 0;

export const costOf = (game: Game, cost: number) => game.score(roundCost(cost));

/** Words a cost for a column, which has no room for its unit. */
export function briefCost(cost: number) {
  const amount = i18n.number(roundCost(cost));
  return cost > 0 ? t`Cost ${amount}` : t`No cost`;
}

/** Only flawless play shows as 100. */
export const roundAccuracy = (accuracy: number) =>
  accuracy < 100 ? Math.min(99, Math.round(accuracy)) : 100;

export const hintCount = (hints: number) => plural(hints, { one: "# hint", other: "# hints" });
