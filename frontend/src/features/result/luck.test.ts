import { expect, test } from "vitest";
import { luckInWords } from "./luck";

const luck = (scores: number[], ...worths: (number | null)[]) =>
  luckInWords({ results: worths.map(() => ({ scores })) }, { deals: worths.map((dealt) => ({ dealt })) });

test("the cards' worth is judged by the scale of the game's scores", () => {
  expect(luck([0, 1, 2, 3], 1, 1)).toBe("The cards were kind to you.");
  expect(luck([0, 1, 2, 3], -2, 1)).toBe("The cards were against you.");
  expect(luck([0, 30, 60, 90], -2, 1)).toBe("The cards were about average.");
});

test("nothing is said of cards that were never valued", () => {
  expect(luck([0, 1, 2, 3], null, null)).toBeNull();
});
