import type { MatchOf, MoveOf } from "../../api/types";

export type SevensMatch = MatchOf<"sevens">;
export type SevensMove = MoveOf<SevensMatch>;
