import { use } from "react";
import type { Game, GameUI } from "./game";
import { liverpool } from "./liverpool";
import { sevens } from "./sevens";

/** Every game, in the order that the hall shows them. */
export const games: Game[] = [sevens, liverpool];

/** Undefined for a game newer than this page. */
export const gameNamed = (name: string) => games.find((game) => game.name === name);

// A game UI is looked up by its match's game, so it is only ever given matches of its own.
export const loadUI = (game: Game) => game.load() as Promise<GameUI>;

/** A game and its table. Suspends while the table's code loads. */
export function useGame(name: string): Game & GameUI {
  const game = gameNamed(name);
  if (!game) throw new Error(`This page is older than the game "${name}"`);
  return { ...game, ...use(loadUI(game)) };
}
