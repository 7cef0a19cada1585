import { useQuery } from "@tanstack/react-query";
import { api } from "./client";
import { answer } from "./problem";
import { sessionQuery, usePlayer } from "./session";
import type { Entry, Frame } from "./types";

export const fetchMatch = (id: string, signal?: AbortSignal) =>
  answer(api.GET("/api/v1/matches/{id}", { params: { path: { id } }, signal }));

/** Every page of a list that is ordered by `seq`. */
async function whole<T>(page: (last?: T) => Promise<{ results: unknown[]; next: string | null }>) {
  const all: T[] = [];
  for (;;) {
    const { results, next } = await page(all.at(-1));
    // openapi-fetch's own types lose the fields that are always null, such as a deal entry's `move`.
    all.push(...(results as T[]));
    if (!next) return all;
  }
}

export const fetchLog = (id: string, deal: number, signal?: AbortSignal) =>
  whole<Entry>((last) => {
    const params = { path: { id }, query: { deal, after: last?.seq } };
    return answer(api.GET("/api/v1/matches/{id}/log", { params, signal }));
  });

export const fetchFrames = (
  id: string,
  query: { after?: number; deal?: number; reveal?: boolean },
  signal?: AbortSignal,
) =>
  whole<Frame>((last) => {
    const params = { path: { id }, query: { ...query, after: last?.entry.seq ?? query.after } };
    return answer(api.GET("/api/v1/matches/{id}/frames", { params, signal }));
  });

/** The cursor in a page's `next`. The address itself may name a host that only a proxy can reach. */
export const cursorOf = (next: string) => Number(new URL(next).searchParams.get("cursor"));

/** The player's unfinished matches of every kind, newest first. */
export const useMatchesInProgress = (refetchInterval?: number) =>
  useMatchesQuery(refetchInterval).data?.results ?? [];

/** Why the player's matches cannot be listed, if they cannot. */
export const useListingError = () => [useQuery(sessionQuery).error, useMatchesQuery().error].find(Boolean);

function useMatchesQuery(refetchInterval?: number) {
  const player = usePlayer();
  return useQuery({
    queryKey: ["matches", "playing", player?.id],
    queryFn: () =>
      answer(api.GET("/api/v1/matches", { params: { query: { status: "playing", limit: 100 } } })),
    enabled: !!player,
    ...(refetchInterval && { refetchInterval }),
    // A list from before the last match was played would offer to resume the wrong one.
    gcTime: 0,
  });
}

/** The parameters that name a match in a route. */
export const inMatch = ({ id }: { id: string }) => ({ params: { path: { id } } });
