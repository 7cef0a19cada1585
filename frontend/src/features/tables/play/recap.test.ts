import { expect, test } from "vitest";
import type { Entry, Match } from "../../../api/types";
import type { LoadedGame } from "../../../table/game";
import { recap } from "./recap";

const game = {
  narrate: ({ seq }: Entry) => `Move ${seq}.`,
  progress: ({ deal }: Match) => `Deal ${deal}`,
  ending: () => "Ben went out",
} as unknown as LoadedGame;

const seats = ["Ann", "Ben", "Cat"].map((name) => ({ name, former: [] }));
const match = { seat: 0, deal: 3, seats, results: [{ deal: 1 }, { deal: 2 }] } as unknown as Match;

const moves = (deal: number, first: number, movers: number[], by = "player") =>
  movers.map((seat, place) => ({ seq: first + place, deal, seat, by, move: { type: "draw" } }) as Entry);

test("a recap gives each turn one line", () => {
  expect(recap(game, moves(3, 7, [1, 1, 2]), match)).toEqual(["Move 7. Move 8.", "Move 9."]);
});

test("a long absence is told as moves made for the player, deals that ended, and the last turns", () => {
  const missed = [...moves(2, 1, [0, 0], "clock"), ...moves(3, 3, [1, 2, 1, 2, 1, 2, 1])];
  expect(recap(game, missed, match)).toEqual([
    "The computer made 2 moves for you.",
    "Deal 2: Ben went out.",
    "2 earlier turns, and then:",
    ...[5, 6, 7, 8, 9].map((seq) => `Move ${seq}.`),
  ]);
});
