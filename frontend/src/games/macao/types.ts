import type { EntryOf, MatchOf, MoveOf } from "../../api/types";

export type MacaoMatch = MatchOf<"macao">;
export type MacaoMove = MoveOf<MacaoMatch>;
export type MacaoEntry = EntryOf<MacaoMatch>;
