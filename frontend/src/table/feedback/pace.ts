import { settings } from "../../settings/settings";

const BEAT_MS = { relaxed: 1150, brisk: 620, instant: 0 };

/** Milliseconds in a beat, at the player's chosen speed. */
export const beat = () => BEAT_MS[settings.get().speed] ?? BEAT_MS.brisk;

/** Milliseconds for a card to cross the table. It is zero if the player prefers reduced motion. */
export const flightTime = () => (matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : beat() * 0.55);
