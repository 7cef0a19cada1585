import type { EntryOf, MatchOf, MoveOf } from "../../api/types";

export type PresidentMatch = MatchOf<"president">;
export type PresidentMove = MoveOf<PresidentMatch>;
export type PresidentEntry = EntryOf<PresidentMatch>;

export const TWOS_HIGH = "3456789TJQKA2";
