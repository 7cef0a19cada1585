import { expect, test } from "vitest";
import { ui } from "../../games/sevens/ui";
import type { GameUI } from "../game";
import { mistakeWords } from "./advice";

const sevens = ui as unknown as GameUI;

test("a kind of mistake has its game's words", () => {
  expect(mistakeWords(sevens, "early_seven").title).toBe("Opening a seven too early");
});

test.each([null, undefined, "spent_trump"])("a kind of %s has general words", (kind) => {
  expect(mistakeWords(sevens, kind).title).toBe("Other mistakes");
});
