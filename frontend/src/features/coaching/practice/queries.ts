import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { api } from "../../../api/client";
import { unwrap } from "../../../api/problem";
import { queryClient } from "../../../api/queries";
import type { Match } from "../../../api/types";

const POLL_MS = 2000;

export const fetchPractice = (game?: Match["game"]) =>
  unwrap(api.GET("/api/v1/me/practice", { params: { query: { game } } }));

/** Counts the player's recent matches that have no review. Practice and statistics reload as each review ends. */
export function useBacklog(game?: Match["game"]) {
  const queryKey = ["backlog", game];
  const { data } = useQuery({
    queryKey,
    queryFn: () => unwrap(api.GET("/api/v1/me/reviews", { params: { query: { game } } })),
    refetchInterval: ({ state }) => !!state.data?.waiting && POLL_MS,
    gcTime: 0,
  });
  const start = useMutation({
    mutationFn: () => unwrap(api.POST("/api/v1/me/reviews", { body: { game } })),
    onSettled: () => queryClient.invalidateQueries({ queryKey }),
  });
  const waiting = data?.waiting;
  useEffect(() => {
    if (!waiting) return;
    return () => {
      for (const name of ["practice", "statistics"]) queryClient.invalidateQueries({ queryKey: [name] });
    };
  }, [waiting]);
  return { backlog: data, start };
}
