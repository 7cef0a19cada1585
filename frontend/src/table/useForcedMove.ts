import { useEffect, useEffectEvent, useState } from "react";
import type { Match, Move } from "../api/types";
import { useSettings } from "../settings/settings";
import type { GameUI } from "./game";
import { beat } from "./pace";

/** Makes a forced move after a beat, if the player has asked for that. Answers whether one is coming. */
export function useForcedMove(game: GameUI, match: Match, play: (moves: Move[]) => Promise<boolean>) {
  const wanted = useSettings().forcedMoves;
  const [refusedAt, setRefusedAt] = useState<number | null>(null);
  const move = wanted && refusedAt !== match.step ? game.forced?.(match) : undefined;
  const make = useEffectEvent(async (step: number) => move && !(await play([move])) && setRefusedAt(step));
  const step = move && match.step;
  useEffect(() => {
    if (step === undefined) return;
    const timer = setTimeout(() => make(step), beat());
    return () => clearTimeout(timer);
  }, [step]);
  return !!move;
}
