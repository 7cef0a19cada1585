import { useEffect, useMemo } from "react";
import type { Game } from "../game";
import type { MatchSource } from "../source";
import { Playback } from "./playback";

/** Plays a source back for as long as the component is mounted. The game is looked up once the source names it. */
export function usePlayback<S extends MatchSource>(source: S, gameNamed: (name: string) => Game | undefined) {
  const playback = useMemo(() => new Playback(source), [source]);
  useEffect(() => {
    const unsubscribe = playback.subscribe(() => {
      const game = gameNamed(playback.get().latest?.game ?? "");
      if (!game) return;
      unsubscribe();
      game.load().then((ui) => Object.assign(playback, { game: ui }), console.error);
    });
    return unsubscribe;
  }, [playback, gameNamed]);
  useEffect(() => playback.start(), [playback]);
  return playback;
}
