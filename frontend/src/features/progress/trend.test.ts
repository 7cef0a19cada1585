import { expect, test } from "vitest";
import { recentChange, runningMeans } from "./trend";

const times = (count: number, value: number) => Array(count).fill(value);

test("a trend forgets all but the last ten matches", () => {
  expect(runningMeans([60, 80])).toEqual([60, 70]);
  expect(runningMeans([0, ...times(10, 90)]).at(-1)).toBe(90);
});

test.each([
  [times(5, 70), null],
  [[0, ...times(3, 60), ...times(3, 66)], { count: 3, change: 6 }],
  [[...times(9, 0), ...times(10, 80), ...times(10, 75)], { count: 10, change: -5 }],
])("the change compares like numbers of matches: %j", (values, expected) => {
  expect(recentChange(values)).toEqual(expected);
});
