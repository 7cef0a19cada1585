import type { DailyResult } from "../queries";

const BINS = 16;
const WIDTHS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500];

/** Counts the scores in a fixed number of round ranges, centred on the scores and the marks. */
export function binned(distribution: DailyResult["distribution"], marks: number[]) {
  const scores = [...distribution.map(({ score }) => score), ...marks];
  const [least, most] = [Math.min(...scores), Math.max(...scores)];
  const spanned = (width: number) => Math.floor(most / width) - Math.floor(least / width) + 1;
  const width = WIDTHS.find((width) => spanned(width) <= BINS - 2) ?? most - least;
  const first = Math.floor(least / width) - Math.floor((BINS - spanned(width)) / 2);
  const binOf = (score: number) => Math.floor(score / width) - first;
  const bins = Array.from({ length: BINS }, (_, bin) => ({
    from: (first + bin) * width,
    entries: distribution.reduce((sum, { score, entries }) => sum + (binOf(score) === bin ? entries : 0), 0),
  }));
  return { bins, binOf };
}
