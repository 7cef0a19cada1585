import { SavedStore, useStore } from "../lib/store";
import type { Game } from "../table/game";
import type { Level } from "../table/levels";

export interface Choices {
  level: Level;
  seats: number;
}

const saved = new SavedStore<Record<string, Partial<Choices>>>("choices", {});

/** How the player last chose to play this game. */
export function useChoices(game: Game) {
  const chosen: Choices = { level: "medium", seats: game.seatCounts[0] ?? 4, ...useStore(saved)[game.name] };
  return [chosen, (part: Partial<Choices>) => saved.update({ [game.name]: { ...chosen, ...part } })] as const;
}
