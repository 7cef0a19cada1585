import { expect, test } from "vitest";
import { withMe } from "./rows";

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
