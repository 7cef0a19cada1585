import { SavedStore, useStore } from "../lib/store";
import type { Game } from "../table/game";
import type { Level } from "../table/levels";
import { nonDefaults, type Setup } from "../table/options";

export interface Choices extends Setup {
  level: Level;
}

const saved = new SavedStore<Record<string, Partial<Choices>>>("choices", {});

/** Returns how the player last chose to play this game, and a function that changes it. */
export function useChoices(game: Game) {
  const usualSeats = game.seatCounts.findLast((count) => count <= 4) ?? Math.min(...game.seatCounts);
  const { level = "medium", seats = usualSeats, options = {} } = useStore(saved)[game.name] ?? {};
  const chosen: Choices = { level, seats, options: nonDefaults(game, options) };
  return [chosen, (part: Partial<Choices>) => saved.update({ [game.name]: { ...chosen, ...part } })] as const;
}
