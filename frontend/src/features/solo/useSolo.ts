import { useEffect } from "react";
import { useMatchesInProgress } from "../../api/matches";
import { offlinePlay } from "../../device/offline";
import { useStoredMatches } from "../../device/useStored";
import { useChoices } from "../../games/choices";
import { useStore } from "../../lib/store";
import type { Game } from "../../table/game";
import { loadMatchPage } from "../match/MatchRoute";
import { useNewMatch } from "./useNewMatch";

/** Starts a solo match with the player's last choices, and finds their unfinished ones, those on the device first. */
export function useSolo(game: Game) {
  const [{ level, seats, options }] = useChoices(game);
  const newMatch = useNewMatch(game.name, { bots: Array(seats - 1).fill(level), options });
  const onDevice = useStoredMatches().flatMap(({ ending, position }) =>
    ending ? [] : { ...position.match, rated: false },
  );
  const onServer = useMatchesInProgress().filter(({ kind }) => kind === "solo");
  const unfinished = [...onDevice, ...onServer].filter((match) => match.game === game.name);
  // The engine takes seconds to start, so it does that while the player chooses.
  const { ready } = useStore(offlinePlay);
  useEffect(() => {
    if (ready) import("../../device/engine").then(({ engine }) => void engine.start(), console.error);
  }, [ready]);
  // The table's code loads while the server deals.
  useEffect(() => {
    if (newMatch.busy) Promise.allSettled([loadMatchPage(), game.load()]);
  }, [newMatch.busy, game]);
  return { ...newMatch, unfinished };
}
