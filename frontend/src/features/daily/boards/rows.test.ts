import { expect, test } from "vitest";
import { withBots, withMe } from "./rows";

/** A letter's place in the alphabet is its rank, and a star is the player. */
const rows = (names: string) =>
  [...names].map((name) => ({ name, rank: name.charCodeAt(0) - 96, mine: name === "*" }));

test.each([
  ["abc", "", "abc"],
  ["", "*", "*"],
  ["a*cde", "a*cd", "a*cde"],
  ["abcd", "*ab", "*abcd"],
  ["abcde", "ab*cd", "ab*cde"],
  ["abc", "bc*de", "abc*de"],
  ["abc", "de*g", "abcde*g"],
  ["abc", "xy*z", "abc…xy*z"],
])("the top %j and neighbours %j show as %j", (top, neighbours, shown) => {
  const joined = withMe(rows(top), rows(neighbours));
  expect(joined.map((row) => row?.name ?? "…").join("")).toBe(shown);
});

test("a computer player stands below those who tie with it", () => {
  const scored = (names: string, ...scores: number[]) =>
    [...names].map((name, at) => ({ name, score: scores[at] }));
  const board = withBots(scored("abc", 9, 5, 1), scored("EMH", 0, 5, 12), (a, b) => a.score > b.score);
  expect(board.map(({ name }) => name).join("")).toBe("HabMcE");
});
