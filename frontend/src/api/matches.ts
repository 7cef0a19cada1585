import { useQuery } from "@tanstack/react-query";
import { api } from "./client";
import { unwrap } from "./problem";
import { sessionQuery, usePlayer } from "./session";
import type { Entry, Frame } from "./types";

/** The matches that this page has started and has yet to show. */
export const justDealt = new Set<string>();

export const fetchMatch = (id: string, signal?: AbortSignal) =>
  unwrap(api.GET("/api/v1/matches/{id}", { params: { path: { id } }, signal }));

/** Fetches every page of a list that is ordered by `seq`. */
async function allPages<T>(page: (last?: T) => Promise<{ results: unknown[]; next: string | null }>) {
  const all: T[] = [];
  for (;;) {
    const { results, next } = await page(all.at(-1));
    // openapi-fetch's own types lose the fields that are always null, such as a deal entry's `move`.
    all.push(...(results as T[]));
    if (!next) return all;
  }
}

export const fetchLog = (id: string, deal: number, signal?: AbortSignal) =>
  allPages<Entry>((last) => {
    const params = { path: { id }, query: { deal, after: last?.seq } };
    return unwrap(api.GET("/api/v1/matches/{id}/log", { params, signal }));
  });

export const fetchFrames = (
  id: string,
  query: { after?: number; deal?: number; reveal?: boolean },
  signal?: AbortSignal,
) =>
  allPages<Frame>((last) => {
    const params = { path: { id }, query: { ...query, after: last?.entry.seq ?? query.after } };
    return unwrap(api.GET("/api/v1/matches/{id}/frames", { params, signal }));
  });

/** Returns the player's unfinished matches of every kind, newest first. */
export const useMatchesInProgress = (refetchInterval?: number) =>
  useMatchesQuery(refetchInterval).data?.results ?? [];

/** Returns the error that stops the player's matches from being listed, if there is one. */
export const useListingError = () => [useQuery(sessionQuery).error, useMatchesQuery().error].find(Boolean);

function useMatchesQuery(refetchInterval?: number) {
  const player = usePlayer();
  return useQuery({
    queryKey: ["matches", "playing", player?.id],
    queryFn: () =>
      unwrap(api.GET("/api/v1/matches", { params: { query: { status: "playing", limit: 100 } } })),
    enabled: !!player,
    ...(refetchInterval && { refetchInterval }),
    // A list from before the last match was played would offer to resume the wrong one.
    gcTime: 0,
  });
}

/** The parameters that name a match in a route. */
export const matchPath = ({ id }: { id: string }) => ({ params: { path: { id } } });
