import { JOKER, rankOf, suitOf } from "../../cards/pack";
import type { LiverpoolMatch, LiverpoolMove, Meld } from "./types";

export const ACE_LOW = "A23456789TJQK";
const LADDER = `${ACE_LOW}A`;

/** The card at each place of a run, which is what a joker there stands for. A set's jokers stand for no one card. */
export function standsFor({ kind, cards }: Meld) {
  const anchor = cards.findIndex((card) => card !== JOKER);
  const natural = cards[anchor];
  if (kind !== "run" || !natural) return null;
  // An ace with anything before it is high.
  const lowest = LADDER.indexOf(rankOf(natural), anchor ? 1 : 0) - anchor;
  return cards.map((_, place) => LADDER.charAt(lowest + place) + suitOf(natural));
}

/** A meld as it would lie after these additions or swaps. */
export function extended<M extends Meld>(meld: M, moves: readonly LiverpoolMove[]): M {
  const cards = [...meld.cards];
  for (const move of moves) {
    if (move.type === "add") cards.splice(move.end === "low" ? 0 : cards.length, 0, move.card);
    if (move.type !== "swap") continue;
    const joker =
      standsFor(meld)?.findIndex((card, place) => card === move.card && cards[place] === JOKER) ?? -1;
    if (joker >= 0) cards[joker] = move.card;
  }
  return { ...meld, cards };
}

/** The meld that an option changes, or undefined if it is a lay-down. */
export const targetOf = ([first]: readonly LiverpoolMove[]) =>
  first && "meld" in first ? first.meld : undefined;

/** Drops each option that has the same effect as another, as adding to either of two sets of tens has. */
export function distinct(options: LiverpoolMove[][], { view, seat }: LiverpoolMatch) {
  const meldOf = (moves: LiverpoolMove[]) => view.melds[targetOf(moves) ?? -1];
  const ends = (meld: Meld) => [standsFor(meld)?.at(0), standsFor(meld)?.at(-1)];
  const effect = (moves: LiverpoolMove[]) => {
    const meld = meldOf(moves);
    if (!meld || moves[0]?.type === "swap") return JSON.stringify(moves);
    if (meld.kind === "set") return "set";
    // Only the ends that move matter to what can be added next.
    const [before, after] = [ends(meld), ends(extended(meld, moves))];
    return after.map((end, side) => (end === before[side] ? "" : `${before[side]}-${end}`)).join();
  };
  const ownFirst = options.toSorted(
    (a, b) => Number(meldOf(b)?.owner === seat) - Number(meldOf(a)?.owner === seat),
  );
  return ownFirst.filter(
    (moves, place) => ownFirst.findIndex((other) => effect(other) === effect(moves)) === place,
  );
}
