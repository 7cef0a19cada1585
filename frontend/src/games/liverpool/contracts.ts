import { t } from "@lingui/core/macro";

export const ROUNDS = [1, 2, 3, 4, 5, 6, 7];

const twoSets = (size: number) => t`Two sets of ${size}`;
const setAndRun = (size: number) => t`Set of 3 + run of ${size}`;

/** In words, since the rules and the score sheet name every round's contract with no match at hand. */
export const contractName = (round: number) =>
  [twoSets(3), setAndRun(4), twoSets(4), setAndRun(5), twoSets(5), setAndRun(6), t`Three sets of 4`][
    round - 1
  ] ?? "";

export const cardsDealt = (round: number) => [10, 10, 10, 11, 12, 12, 12][round - 1];
