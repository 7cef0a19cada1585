import type { MatchOf, MoveOf } from "../../api/types";

export type LiverpoolMatch = MatchOf<"liverpool">;
export type LiverpoolMove = MoveOf<LiverpoolMatch>;
export type View = LiverpoolMatch["view"];
export type Meld = Pick<View["melds"][number], "kind" | "cards">;
export type Addition = Extract<LiverpoolMove, { type: "add" }>;
export type LayDown = Extract<LiverpoolMove, { type: "lay_down" }>;
export type Play = (moves: LiverpoolMove[]) => Promise<boolean>;

/** The legal moves of one type. */
export const offered = <T extends LiverpoolMove["type"]>(match: LiverpoolMatch, type: T) =>
  match.legal_moves.filter((move): move is Extract<LiverpoolMove, { type: T }> => move.type === type);
