import type { EntryOf, MatchOf, MoveOf } from "../../api/types";

export type DurakMatch = MatchOf<"durak">;
export type DurakMove = MoveOf<DurakMatch>;
export type DurakEntry = EntryOf<DurakMatch>;
