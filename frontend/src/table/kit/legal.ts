import type { Match, Move, MoveOf } from "../../api/types";

/** The legal moves of one type. */
export const legalMoves = <M extends Match, T extends MoveOf<M>["type"]>(match: M, type: T) =>
  match.legal_moves.filter((move) => move.type === type) as Extract<MoveOf<M>, { type: T }>[];

/** The cards that these moves take from the hand. */
export const cardsOf = (moves: readonly Move[]): string[] =>
  moves.flatMap((move) => {
    if ("melds" in move) return move.melds.flatMap((meld) => meld.cards);
    if ("cards" in move) return move.cards;
    return "card" in move ? [move.card] : [];
  });
