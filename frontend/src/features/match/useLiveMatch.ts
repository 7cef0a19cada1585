import { useEffect, useMemo } from "react";
import { LiveMatch } from "../../api/live";
import type { Frame } from "../../api/types";
import { gameNamed } from "../../games/registry";
import { useStore } from "../../lib/store";
import { beat } from "../../table/feedback/pace";
import { type GameUI, loadUI, staged } from "../../table/game";

// A match's first entries pass quickly, so that its player soon has a card to play.
const OPENING_ENTRIES = 3;

/** Follows a match for as long as the component is mounted. */
export function useLiveMatch(id: string) {
  const live = useMemo(() => {
    let ui: GameUI | undefined;
    const pause = ({ entry }: Frame) =>
      beat() * (entry.seq <= OPENING_ENTRIES ? 0.5 : (ui?.cue(entry)[0] ?? 1));
    const live = new LiveMatch(id, pause, (before, frame) => (ui ? staged(ui, before, frame) : frame.match));
    // It is asked for as soon as the game is known, so it is here by the time that the table is drawn.
    const stop = live.playback.subscribe(() => {
      const game = gameNamed(live.playback.get().latest?.game ?? "");
      if (!game) return;
      stop();
      loadUI(game).then((loaded) => {
        ui = loaded;
      }, console.error);
    });
    return live;
  }, [id]);
  useEffect(() => live.start(), [live]);
  return { live, match: useStore(live.playback).match, trouble: useStore(live.trouble) };
}
