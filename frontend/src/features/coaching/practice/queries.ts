import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { api } from "../../../api/client";
import { unwrap } from "../../../api/problem";
import { queryClient, withBackoff } from "../../../api/queries";
import { usePlayer } from "../../../api/session";
import type { Match } from "../../../api/types";

const POLL_MS = 2000;
const DUE_POLL_MS = 60_000;

/** With `kind`, it fetches only the mistakes of those kinds. */
export const fetchPractice = (game?: Match["game"], kind?: string[]) =>
  unwrap(api.GET("/api/v1/me/practice", { params: { query: { game, kind } } }));

/** Counts the player's positions to practise. They fall due by the clock, so an open page polls. */
export function usePractice(game?: Match["game"]) {
  const player = usePlayer();
  return useQuery({
    queryKey: ["practice", game, player?.id],
    queryFn: () => fetchPractice(game),
    enabled: !!player,
    refetchInterval: DUE_POLL_MS,
    gcTime: 0,
  });
}

/** Has the player's latest matches reviewed, and counts those that wait. Practice and statistics reload as each ends. */
export function useBacklog(game: Match["game"]) {
  const { data } = useQuery({
    queryKey: ["backlog", game],
    async queryFn() {
      const backlog = await unwrap(api.GET("/api/v1/me/reviews", { params: { query: { game } } }));
      if (backlog.waiting || !backlog.unreviewed) return backlog;
      return unwrap(api.POST("/api/v1/me/reviews", { body: { game } }));
    },
    refetchInterval: ({ state }) => withBackoff(!!state.data?.waiting && POLL_MS, state),
    retry: false,
    gcTime: 0,
  });
  const waiting = data?.waiting;
  useEffect(() => {
    if (!waiting) return;
    return () => {
      for (const name of ["practice", "statistics"]) queryClient.invalidateQueries({ queryKey: [name] });
    };
  }, [waiting]);
  return data;
}
