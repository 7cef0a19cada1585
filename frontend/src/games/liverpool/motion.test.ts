import { expect, test } from "vitest";
import { distinct, standsFor } from "./melds";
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

test("an addition shows at once at its end of the run", () => {
  const { hand, melds } = optimisticView(match, { type: "add", meld: 0, card: "9S", end: "low" });
  expect([hand, melds[0].cards]).toEqual([
    ["6H", "6H"],
    ["9S", "TS", "JK", "QS", "KS"],
  ]);
});

test("a discard takes one twin, and flies once although it is then confirmed", () => {
  const discarded = after(optimisticView(match, { type: "discard", card: "6H" }));
  expect(discarded.view.hand).toEqual(["9S", "6H"]);
  expect(flown(match, discarded)).toEqual(["6H"]);
  expect(flown(discarded, after(discarded.view))).toEqual([]);
});

test("another seat's buy flies the discard face up and the stock card face down", () => {
  expect(flown(match, after({ hand_sizes: [3, 5, 11], discard: null, stock_size: 39 }))).toEqual([
    "2C",
    null,
  ]);
});

test("an ace with anything before it is high", () => {
  expect(standsFor({ kind: "run", cards: ["JK", "JK", "JK", "AH"] })).toEqual(["JH", "QH", "KH", "AH"]);
  expect(standsFor({ kind: "run", cards: ["JH", "QH", "KH", "JK"] }).at(-1)).toBe("AH");
});

test("a swap shows at once, and its two cards cross", () => {
  const before = after({ hand: ["JS", "6H", "6H"], turn: 0 });
  const swapped = { ...before, view: optimisticView(before, { type: "swap", meld: 0, card: "JS" }) };
  expect([swapped.view.hand, swapped.view.melds[0].cards[1]]).toEqual([["6H", "6H", "JK"], "JS"]);
  expect(flown(before, swapped)).toEqual(["JS", "JK"]);
});

test("places that come to the same thing are one choice, with my own meld first", () => {
  const tens = (owner) => ({ owner, kind: "set", cards: ["TC", "TD", "TH"] });
  const add = (meld, end) => [{ type: "add", meld, card: "JK", end }];
  const table = after({ melds: [tens(1), tens(0), { ...run, cards: ["5S", "6S", "7S", "8S"] }] });
  const [low, high] = [add(2, "low"), add(2, "high")];
  expect(distinct([add(0), add(1), low, high], table)).toEqual([add(1), low, high]);
});
