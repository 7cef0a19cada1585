import { type Game, useGameUI } from "../table/game";
import { cheat } from "./cheat";
import { durak } from "./durak";
import { liverpool } from "./liverpool";
import { macao } from "./macao";
import { president } from "./president";
import { sevens } from "./sevens";

/** Every game, in the order that the hall shows them. */
export const games: Game[] = [sevens, liverpool, durak, president, cheat, macao];

/** Returns undefined for a game that the server has gained since this page loaded. */
export const gameNamed = (name: string) => games.find((game) => game.name === name);

/** Returns a game with its table. It suspends while the table's code loads. */
export function useGame(name: string) {
  const game = gameNamed(name);
  if (!game) throw new Error(`This page is older than the game "${name}"`);
  return useGameUI(game);
}
