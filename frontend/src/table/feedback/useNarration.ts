import { useEffect, useRef } from "react";
import type { Entry, Match } from "../../api/types";
import { announce } from "../../ui/Announcer";
import type { Game, GameUI } from "../game";
import { describeTable, narrate } from "./narration";

// Of what happened before the player sat down, only the last few entries are worth hearing.
const RECALLED = 8;

/** Tells a screen reader each entry as it is shown, the table as each deal is met, and what the player may do. */
export function useNarration(game: Game & GameUI, match: Match, log: Entry[]) {
  const told = useRef({ seq: 0, step: 0, deal: 0 });
  useEffect(() => {
    const { seq, step, deal } = told.current;
    const news = log.flatMap((entry) => (entry.seq > seq && narrate(game, entry, match)) || []);
    for (const sentence of seq ? news : news.slice(-RECALLED)) announce(sentence);
    if (deal !== match.deal) announce(describeTable(game, match));
    const asked = match.legal_moves.length > 0 && step !== match.step;
    if (asked) announce(game.spokenQuestion(match));
    told.current = { seq: match.seq, step: asked ? match.step : step, deal: match.deal };
  });
}
