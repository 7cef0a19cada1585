import { use } from "react";
import type { Game, Rendition } from "./game";
import { liverpool } from "./liverpool";
import { sevens } from "./sevens";

/** Every game, in the order that the hall shows them. */
export const games: Game[] = [sevens, liverpool];

/** Undefined for a game newer than this page. */
export const gameNamed = (name: string) => games.find((game) => game.name === name);

// A rendition is looked up by its match's game, so it is only ever given matches of its own.
export const loadRendition = (game: Game) => game.load() as Promise<Rendition>;

/** A game and its table. Suspends while the table's code loads. */
export function useGame(name: string): Game & Rendition {
  const game = gameNamed(name);
  if (!game) throw new Error(`This page is older than the game "${name}"`);
  return { ...game, ...use(loadRendition(game)) };
}
