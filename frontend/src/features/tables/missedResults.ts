import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import { usePlayer } from "../../api/session";
import type { Match } from "../../api/types";
import { SavedStore, useStore } from "../../lib/store";

const REMEMBERED = 30;

/** The matches that this browser has played in, and has not yet shown the end of. */
const following = new SavedStore("following", { matches: [] as string[] });

export function useTrackResult({ id, status, seat }: Match) {
  const followed = status === "playing" && seat !== null;
  useEffect(() => {
    const others = following.get().matches.filter((other) => other !== id);
    following.update({ matches: followed ? [...others, id].slice(-REMEMBERED) : others });
  }, [id, followed]);
}

/** Returns the player's matches that finished while they were not looking. */
export function useMissedResults() {
  const [player, { matches }] = [usePlayer(), useStore(following)];
  const { data } = useQuery({
    queryKey: ["matches", "finished", player?.id],
    queryFn: () =>
      unwrap(api.GET("/api/v1/matches", { params: { query: { status: "finished", limit: 10 } } })),
    enabled: !!player && matches.length > 0,
    refetchInterval: 15_000,
    gcTime: 0,
  });
  return data?.results.filter(({ id, left }) => matches.includes(id) && !left) ?? [];
}
