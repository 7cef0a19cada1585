import { mean } from "../../lib/numbers";

/** Single matches vary widely, so a trend is the average of this many. */
export const SMOOTHED_OVER = 10;
const FEWEST_TO_COMPARE = 3;

/** Averages each value with those just before it. */
export const runningMeans = (values: number[]) =>
  values.map((_, index) => mean(values.slice(Math.max(0, index + 1 - SMOOTHED_OVER), index + 1)));

/** Returns by how much the latest values exceed as many before them, or null if there are too few to tell. */
export function recentChange(values: number[]) {
  const count = Math.min(SMOOTHED_OVER, Math.floor(values.length / 2));
  if (count < FEWEST_TO_COMPARE) return null;
  return { count, change: Math.round(mean(values.slice(-count)) - mean(values.slice(-2 * count, -count))) };
}

/** Returns how far the rating has moved in the matches that ended after a time. */
export function gainSince(changes: { ended_at: string; before: number; rating: number }[], time: number) {
  const first = changes.find(({ ended_at }) => Date.parse(ended_at) > time);
  return first ? (changes.at(-1) ?? first).rating - first.before : 0;
}

/** Leaves out Easy for someone who is above Medium, since it lies so far below that it would flatten their curve. */
export function levelsAround({ easy, ...others }: Record<string, number>, rating: number) {
  return easy !== undefined && rating < (others.medium ?? Infinity) ? { easy, ...others } : others;
}
