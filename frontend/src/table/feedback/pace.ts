import type { Entry } from "../../api/types";
import { settings } from "../../settings/settings";
import type { Sound } from "./sounds";

const BEAT_MS = { relaxed: 1150, brisk: 620, instant: 0 };

/** Milliseconds in a beat, at the player's chosen speed. */
export const beat = () => BEAT_MS[settings.get().speed] ?? BEAT_MS.brisk;

/** Milliseconds for a card to cross the table. It is zero if the player prefers reduced motion. */
export const flightTime = () => (matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : beat() * 0.55);

/** For how long an entry stays before the next is shown, and what it sounds like. One beat is a card being played. */
export type Cue = [beats: number, sound?: Sound];

const SHUFFLES: Record<string, Cue> = { deal: [1.5, "riffle"], reshuffle: [1.5, "riffle"] };

/** Looks an entry up by its move's type, or else by its kind. One that is not listed takes no time. */
export const cues =
  (listed: Record<string, Cue>) =>
  ({ kind, move }: Entry): Cue =>
    listed[move?.type ?? kind] ?? SHUFFLES[kind] ?? [0];
