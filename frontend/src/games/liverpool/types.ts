import type { EntryOf, MatchOf, MoveOf } from "../../api/types";

export type LiverpoolMatch = MatchOf<"liverpool">;
export type LiverpoolMove = MoveOf<LiverpoolMatch>;
export type View = LiverpoolMatch["view"];
export type Meld = Pick<View["melds"][number], "kind" | "cards">;
export type LayDown = Extract<LiverpoolMove, { type: "lay_down" }>;
export type Play = (moves: LiverpoolMove[]) => Promise<boolean>;
export type LiverpoolEntry = EntryOf<LiverpoolMatch>;
