import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Match = Schemas["Match"];
export type Entry = Schemas["Entry"];
export type Frame = Schemas["Frame"];
export type Result = Schemas["Result"];
export type Move = MoveOf<Match>;

export type MatchOf<Name extends Match["game"]> = Extract<Match, { game: Name }>;
export type MoveOf<M extends Match> = M["legal_moves"][number];
