import { useEffect, useMemo } from "react";
import { LiveMatch } from "../../api/live";
import type { Frame } from "../../api/types";
import { gameNamed } from "../../games/registry";
import { useStore } from "../../lib/store";
import { type GameUI, loadUI, staged } from "../../table/game";
import { beat } from "../../table/pace";

// A match's first entries pass quickly, so that its player soon has a card to play.
const OPENING_ENTRIES = 3;

/** Follows a match for as long as the component is mounted. */
export function useLiveMatch(id: string) {
  const live = useMemo(() => {
    let ui: GameUI | undefined;
    const pause = ({ entry, match }: Frame) => {
      const game = gameNamed(match.game);
      if (game && !ui)
        loadUI(game).then((loaded) => {
          ui = loaded;
        }, console.error);
      return beat() * (entry.seq <= OPENING_ENTRIES ? 0.5 : (ui?.cue(entry)[0] ?? 1));
    };
    return new LiveMatch(id, pause, (before, frame) => (ui ? staged(ui, before, frame) : frame.match));
  }, [id]);
  useEffect(() => live.start(), [live]);
  return { live, match: useStore(live.playback).match, trouble: useStore(live.trouble) };
}
