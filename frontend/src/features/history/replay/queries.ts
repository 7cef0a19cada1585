import { queryOptions } from "@tanstack/react-query";
import { api } from "../../../api/client";
import { fetchFrames, fetchMatch } from "../../../api/matches";
import { answer } from "../../../api/problem";
import { queryClient } from "../../../api/queries";
import type { Frame } from "../../../api/types";

export interface Moment {
  frames: Frame[];
  index: number;
}

export const dealQuery = (id: string, deal: number) =>
  queryOptions({
    queryKey: ["replay", id, deal],
    queryFn: () => fetchFrames(id, { deal, reveal: true }),
    staleTime: Infinity,
  });

export const recordQuery = (id: string) =>
  queryOptions({
    queryKey: ["record", id],
    queryFn: () => answer(api.GET("/api/v1/matches/{id}/record", { params: { path: { id } } })),
    staleTime: Infinity,
  });

async function dealAt(id: string, seq: number) {
  const params = { path: { id }, query: { after: seq - 1, limit: 1 } };
  return (await answer(api.GET("/api/v1/matches/{id}/log", { params }))).results[0]?.deal ?? 1;
}

/** The match as it ended, and the moment just after the entry `seq`, or else the first. */
export const openingQuery = (id: string, seq: number) =>
  queryOptions({
    queryKey: ["replay", id, "from", seq],
    async queryFn() {
      const match = await fetchMatch(id);
      const deal = Number.isInteger(seq) && seq > 1 && seq <= match.seq ? await dealAt(id, seq) : 1;
      const frames = await queryClient.fetchQuery(dealQuery(id, deal));
      const index = frames.findIndex(({ entry }) => entry.seq === seq);
      return { match, moment: { frames, index: Math.max(index, 0) } };
    },
    staleTime: Infinity,
    gcTime: 0,
  });
