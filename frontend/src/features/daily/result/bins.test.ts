import { expect, test } from "vitest";
import { binned } from "./bins";

test.each([[[100]], [[-41, 0, 3, 188]], [[0, 15_050]], [[99, 100, 101]]])(
  "every entry and mark of %j falls in the bin whose range holds it",
  (scores) => {
    const distribution = scores.map((score) => ({ score, entries: 2 }));
    const { bins, binOf } = binned(distribution, [250]);
    expect(bins.reduce((sum, { entries }) => sum + entries, 0)).toBe(2 * scores.length);
    for (const score of [...scores, 250]) {
      expect(bins[binOf(score)]?.from).toBeLessThanOrEqual(score);
      expect(bins[binOf(score) + 1]?.from).toBeGreaterThan(score);
    }
  },
);
