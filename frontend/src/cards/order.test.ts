import { expect, test } from "vitest";
import { fan } from "./fan";
import { moveTo, reconcile, sorted } from "./order";
import { RANKS } from "./pack";

test("twins get keys of their own", () => {
  expect(reconcile([], ["6H", "6H", "JK"], []).held).toEqual(["6H0", "6H1", "JK0"]);
});

test("the twin that was chosen is the one that leaves, and comes back if refused", () => {
  const after = reconcile(["6H0", "6H1"], ["6H"], ["6H0"]);
  expect(after).toEqual({ held: ["6H1"], added: [] });
  expect(reconcile(after.held, ["6H", "6H"], ["6H0"])).toEqual({ held: ["6H1", "6H0"], added: [] });
});

test("a drawn twin is new, and the one held is not", () => {
  expect(reconcile(["6H1", "2C0"], ["2C", "6H", "6H"], []).added).toEqual(["6H0"]);
});

test("sorting follows the game's ranks and puts jokers last", () => {
  const keys = ["JK0", "AS0", "2H0", "JS0", "2S0"];
  expect(sorted(keys, "suit", RANKS)).toEqual(["2S0", "JS0", "AS0", "2H0", "JK0"]);
  expect(sorted(keys, "rank", "A23456789TJQK")).toEqual(["AS0", "2S0", "2H0", "JS0", "JK0"]);
});

test("a card moves either way", () => {
  expect(moveTo(["a", "b", "c"], "a", 2)).toEqual(["b", "c", "a"]);
  expect(moveTo(["a", "b", "c"], "c", 0)).toEqual(["c", "a", "b"]);
});

test("any hand fits the width and shows enough of each card", () => {
  for (let count = 1; count <= 86; count++) {
    const { step, places } = fan(count, { width: 348, cardWidth: 52, leastStep: 30 });
    expect(step).toBeGreaterThanOrEqual(30);
    expect(places.every(({ x }) => x > -0.01 && x + 52 < 348.01)).toBe(true);
  }
});
