import { skipToken, useQuery } from "@tanstack/react-query";
import { api } from "../../../api/client";
import { fetchLog, fetchMatch } from "../../../api/matches";
import { unwrap } from "../../../api/problem";
import type { Frame, Schemas } from "../../../api/types";

export type Review = Schemas["Review"];
export type Progress = Schemas["ReviewProgress"];
export type Note = Schemas["Note"] & { deal: number };

const POLL_MS = 700;

export const isProgress = (answered: Review | Progress): answered is Progress => "deals_done" in answered;

/** Fetches the match and its review, and polls while the review is still being worked out. */
export function useReview(id: string) {
  return useQuery({
    queryKey: ["review", id],
    async queryFn({ signal }) {
      const asked = unwrap(api.GET("/api/v1/matches/{id}/review", { params: { path: { id } }, signal }));
      const [review, match] = await Promise.all([asked, fetchMatch(id, signal)]);
      return { review: review as Review | Progress, match };
    },
    refetchInterval: ({ state }) => (state.data && isProgress(state.data.review) ? POLL_MS : false),
    staleTime: ({ state }) => (state.data && !isProgress(state.data.review) ? Infinity : 0),
  });
}

/** Fetches the position just before a note's move. */
export function useTableBefore(id: string, note?: Note) {
  const load = async ({ seq, deal }: Note) => {
    const params = { path: { id }, query: { after: seq - 2, limit: 1 } };
    const [frames, log] = await Promise.all([
      unwrap(api.GET("/api/v1/matches/{id}/frames", { params })),
      fetchLog(id, deal),
    ]);
    return { match: (frames.results[0] as Frame).match, log: log.filter((entry) => entry.seq < seq), seq };
  };
  return useQuery({
    queryKey: ["review", id, note?.seq],
    queryFn: note ? () => load(note) : skipToken,
    staleTime: Infinity,
    // The last table stays up while the next loads, so that the pressed button keeps the focus.
    placeholderData: (shown) => shown,
  });
}
