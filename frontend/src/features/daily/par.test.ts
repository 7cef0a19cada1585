import { expect, test } from "vitest";
import { shareGrid } from "./par";

test("the grid marks each deal against par, whichever way the game is won", () => {
  expect(shareGrid({ highestWins: true }, [5, 0, -3], [1, 0, 2])).toBe("🟩🟨⬛");
  expect(shareGrid({ highestWins: false }, [5, 0, -3], [1, 0, 2])).toBe("⬛🟨🟩");
});
