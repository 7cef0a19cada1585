import { useEffect } from "react";
import { useMatchesInProgress } from "../../api/matches";
import { useChoices } from "../../games/choices";
import type { Game } from "../../table/game";
import { loadMatchPage } from "../match/MatchRoute";
import { useNewMatch } from "./useNewMatch";

/** Starts a solo match with the player's last choices, and finds their unfinished ones, newest first. */
export function useSolo(game: Game) {
  const [{ level, seats, options }] = useChoices(game);
  const newMatch = useNewMatch(game.name, { bots: Array(seats - 1).fill(level), options });
  const unfinished = useMatchesInProgress().filter(
    (match) => match.game === game.name && match.kind === "solo",
  );
  // The table's code loads while the server deals.
  useEffect(() => {
    if (newMatch.busy) Promise.allSettled([loadMatchPage(), game.load()]);
  }, [newMatch.busy, game]);
  return { ...newMatch, unfinished };
}
