import type { Entry } from "../../api/types";
import type { Sound } from "../feedback/sounds";

/** For how long an entry stays before the next is shown, and what it sounds like. One beat is a card being played. */
export type Cue = [beats: number, sound?: Sound];

const SHUFFLES: Record<string, Cue> = { deal: [1.5, "riffle"], reshuffle: [1.5, "riffle"] };

/** Looks an entry up by its move's type, or else by its kind. One that is not listed takes no time. */
export const cues =
  (listed: Record<string, Cue>) =>
  ({ kind, move }: Entry): Cue =>
    listed[move?.type ?? kind] ?? SHUFFLES[kind] ?? [0];
