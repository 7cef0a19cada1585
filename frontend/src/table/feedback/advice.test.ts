import { expect, test } from "vitest";
import type { GameUI } from "../game";
import { mistakeWords } from "./advice";

const earlySeven = { title: "Opening a seven too early", advice: "Wait." };
const game = { advice: { mistakes: { early_seven: () => earlySeven } } } as unknown as GameUI;

test("a kind of mistake has its game's words", () => {
  expect(mistakeWords(game, "early_seven")).toBe(earlySeven);
});

test.each([null, undefined, "spent_trump"])("a kind of %s has general words", (kind) => {
  expect(mistakeWords(game, kind).title).toBe("Other mistakes");
});
