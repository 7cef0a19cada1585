import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Match = Schemas["Match"];
export type Entry = EntryOf<Match>;
export type Frame = Omit<Schemas["Frame"], "entry"> & { entry: Entry };
export type Result = Schemas["Result"];
export type Move = MoveOf<Match>;

export type MatchOf<Name extends Match["game"]> = Extract<Match, { game: Name }>;
export type MoveOf<M extends Match> = M["legal_moves"][number];

/** Another seat's move, with its secret parts left out. */
type Mask = Exclude<Schemas["MoveEntry"]["move"], Move>;

/** An entry of one game's log. */
export type EntryOf<M extends Match> = Omit<Schemas["Entry"], "move"> & { move: MoveOf<M> | Mask | null };
