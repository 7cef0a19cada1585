import type { MatchOf, MoveOf } from "../../api/types";

export type SevensMatch = MatchOf<"sevens">;
export type SevensMove = MoveOf<SevensMatch>;

export const fittingCards = (match: SevensMatch) =>
  match.legal_moves.flatMap((move) => (move.type === "play" ? [move.card] : []));
