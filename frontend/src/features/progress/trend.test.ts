import { expect, test } from "vitest";
import { gainSince, levelsAround, recentChange, runningMeans } from "./trend";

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

test("a rating's gain counts from before the first match in the period", () => {
  const changes = [
    { ended_at: "2027-01-01", before: 1500, rating: 1600 },
    { ended_at: "2027-02-01", before: 1600, rating: 1580 },
    { ended_at: "2027-02-02", before: 1580, rating: 1630 },
  ];
  const gains = ["2026-12-01", "2027-01-15", "2027-03-01"].map((day) => gainSince(changes, Date.parse(day)));
  expect(gains).toEqual([130, 30, 0]);
});

test("Easy's level is drawn only for someone below Medium", () => {
  const levels = { easy: 900, medium: 1500, hard: 1700 };
  expect(levelsAround(levels, 1499)).toEqual(levels);
  expect(levelsAround(levels, 1500)).toEqual({ medium: 1500, hard: 1700 });
});
