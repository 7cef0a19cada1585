import { SavedStore, useStore } from "../lib/store";
import type { Game } from "../table/game";
import type { Level } from "../table/levels";
import { changesOf, type Ruled } from "../table/options";

export interface Choices extends Ruled {
  level: Level;
}

const saved = new SavedStore<Record<string, Partial<Choices>>>("choices", {});

/** How the player last chose to play this game. */
export function useChoices(game: Game) {
  const usualSeats = game.seatCounts.findLast((count) => count <= 4) ?? Math.min(...game.seatCounts);
  const { level = "medium", seats = usualSeats, options = {} } = useStore(saved)[game.name] ?? {};
  const chosen: Choices = { level, seats, options: changesOf(game, options) };
  return [chosen, (part: Partial<Choices>) => saved.update({ [game.name]: { ...chosen, ...part } })] as const;
}
