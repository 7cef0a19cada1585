import { expect, test } from "vitest";
import { marksOf, shareGrid } from "./par";

test("the grid marks each deal against par, whichever way the game is won", () => {
  expect(shareGrid(marksOf({ highestWins: true }, [5, 0, -3], [1, 0, 2]))).toBe("🟩🟨⬛");
  expect(shareGrid(marksOf({ highestWins: false }, [5, 0, -3], [1, 0, 2]))).toBe("⬛🟨🟩");
});

test("there is no grid until par has been played", () => {
  expect(shareGrid(marksOf({ highestWins: true }, [5, 0, -3]))).toBe("");
});
