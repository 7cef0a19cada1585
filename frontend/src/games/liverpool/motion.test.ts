import { expect, test } from "vitest";
import { standsFor } from "./melds";
import { flights, optimisticView } from "./motion";

const run = { owner: 1, kind: "run", cards: ["TS", "JK", "QS", "KS"] };
const view = {
  hand: ["9S", "6H", "6H"],
  hand_sizes: [3, 5, 9],
  down: [true, true, false],
  melds: [run],
  discard: "2C",
  stock_size: 40,
};
const match = { seat: 0, view };
const after = (change) => ({ ...match, view: { ...view, ...change } });
const flown = (from, to) => flights(from, to).map(({ what }) => what);

test("a joker stands for the card at its place in a run", () => {
  expect(standsFor({ kind: "run", cards: ["JK", "JK", "3H", "JK"] })).toEqual(["AH", "2H", "3H", "4H"]);
});

test("an addition is withPending at its end of the run", () => {
  const { hand, melds } = optimisticView(match, { type: "add", meld: 0, card: "9S", end: "low" });
  expect([hand, melds[0].cards]).toEqual([
    ["6H", "6H"],
    ["9S", "TS", "JK", "QS", "KS"],
  ]);
});

test("a discard takes one twin, and flies once although it is then confirmed", () => {
  const withPending = after(optimisticView(match, { type: "discard", card: "6H" }));
  expect(withPending.view.hand).toEqual(["9S", "6H"]);
  expect(flown(match, withPending)).toEqual(["6H"]);
  expect(flown(withPending, after(withPending.view))).toEqual([]);
});

test("another seat's buy flies the discard face up and the stock card face down", () => {
  expect(flown(match, after({ hand_sizes: [3, 5, 11], discard: null, stock_size: 39 }))).toEqual([
    "2C",
    null,
  ]);
});
