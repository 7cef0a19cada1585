import { expect, test } from "vitest";
import { grid } from "./par";

test("the grid marks each deal against par, whichever way the game is won", () => {
  expect(grid({ highestWins: true }, [5, 0, -3], [1, 0, 2])).toBe("🟩🟨⬛");
  expect(grid({ highestWins: false }, [5, 0, -3], [1, 0, 2])).toBe("⬛🟨🟩");
});
