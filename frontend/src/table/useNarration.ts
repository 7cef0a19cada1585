import { useEffect, useRef } from "react";
import type { Entry, Match } from "../api/types";
import type { Rendition } from "../games/game";
import { announce } from "../ui/Announcer";
import { narrate } from "./narration";

// After a jump, only the last few entries are worth hearing.
const MOST_AT_ONCE = 8;

/** Tells a screen reader each entry as it is shown, and then what the player may do. */
export function useNarration(game: Rendition, match: Match, log: Entry[]) {
  const told = useRef({ seq: 0, step: 0 });
  useEffect(() => {
    const news = log.filter(({ seq }) => seq > told.current.seq).map((entry) => narrate(game, entry, match));
    for (const sentence of news.filter((line) => line !== null).slice(-MOST_AT_ONCE)) announce(sentence);
    told.current.seq = match.seq;
    if (match.legal_moves.length && told.current.step !== match.step) {
      told.current.step = match.step;
      announce(game.prompt(match));
    }
  });
}
