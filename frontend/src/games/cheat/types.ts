import type { EntryOf, MatchOf, MoveOf } from "../../api/types";

export type CheatMatch = MatchOf<"cheat">;
export type CheatMove = MoveOf<CheatMatch>;
export type CheatEntry = EntryOf<CheatMatch>;
export type Claim = Extract<CheatMove, { type: "claim" }>;

export const MOST_CARDS = 4;
