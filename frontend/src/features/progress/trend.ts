/** Single matches vary widely, so a trend is the average of this many. */
export const SMOOTHED_OVER = 10;
const FEWEST_TO_COMPARE = 3;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

/** Averages each value with those just before it. */
export const runningMeans = (values: number[]) =>
  values.map((_, index) => mean(values.slice(Math.max(0, index + 1 - SMOOTHED_OVER), index + 1)));

/** Returns by how much the latest values exceed as many before them, or null if there are too few to tell. */
export function recentChange(values: number[]) {
  const count = Math.min(SMOOTHED_OVER, Math.floor(values.length / 2));
  if (count < FEWEST_TO_COMPARE) return null;
  return { count, change: Math.round(mean(values.slice(-count)) - mean(values.slice(-2 * count, -count))) };
}
