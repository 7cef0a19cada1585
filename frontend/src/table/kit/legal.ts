import type { Match, Move, MoveOf } from "../../api/types";

/** The legal moves of one type. */
export const legalMoves = <M extends Match, T extends MoveOf<M>["type"]>(match: M, type: T) =>
  match.legal_moves.filter((move) => move.type === type) as Extract<MoveOf<M>, { type: T }>[];

/** Whether a move of this type is legal. */
export const canMake = <M extends Match>(match: M, type: MoveOf<M>["type"]) =>
  legalMoves(match, type).length > 0;

/** Returns the legal move if it is the only one. */
export const forcedMove = ({
  legal_moves: moves,
  legal_moves_complete: complete,
}: Match): Move | undefined => (complete && moves.length === 1 ? moves[0] : undefined);

function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).sort()}]`;
  if (typeof value !== "object") return String(value);
  return canonical(Object.entries(value ?? {}).filter(([, field]) => field !== null));
}

/** Compares moves whatever the order of their fields, cards and melds. A null field counts as absent. */
export const isSameMove = (a: Move, b: Move) => canonical(a) === canonical(b);

/** The cards that these moves take from the hand. */
export const cardsOf = (moves: readonly Move[]): string[] =>
  moves.flatMap((move) => {
    if ("melds" in move) return move.melds.flatMap((meld) => meld.cards);
    if ("cards" in move) return move.cards;
    return "card" in move ? [move.card] : [];
  });
