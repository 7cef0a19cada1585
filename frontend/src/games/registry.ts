import { type Game, useGameUI } from "../table/game";
import { cheat } from "./cheat";
import { durak } from "./durak";
import { liverpool } from "./liverpool";
import { macao } from "./macao";
import { president } from "./president";
import { sevens } from "./sevens";

/** Every game, in the order that the hall shows them. */
export const games: Game[] = [sevens, liverpool, durak, president, cheat, macao];

/** Undefined for a game newer than this page. */
export const gameNamed = (name: string) => games.find((game) => game.name === name);

/** A game with its table. Suspends while the table's code loads. */
export function useGame(name: string) {
  const game = gameNamed(name);
  if (!game) throw new Error(`This page is older than the game "${name}"`);
  return useGameUI(game);
}
