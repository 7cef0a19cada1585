import { skipToken, useQuery } from "@tanstack/react-query";
import { api } from "../../../api/client";
import { fetchLog, fetchMatch } from "../../../api/matches";
import { unwrap } from "../../../api/problem";
import { withBackoff } from "../../../api/queries";
import type { Frame, Match, Schemas } from "../../../api/types";
import { findOnDevice } from "../../../device/offline";

export type Review = Schemas["Review"];
export type Progress = Schemas["ReviewProgress"];
export type Note = Schemas["Note"] & { deal: number };

/** `progress` is there until the play-outs are done. */
export interface Reviewed {
  match: Match;
  review: Review;
  progress?: Progress;
}

// Prices come within a second. After that each answer is long, and only adds mistakes.
const POLL_FOR_PRICES_MS = 300;
const POLL_MS = 1500;

type Answer = Omit<Reviewed, "review"> & { review: Review | null };

/** A store that cannot be read must not keep a player from the server's reviews. */
const onDevice = (id: string) => findOnDevice(id).catch(() => undefined);
const loadDeviceReviews = () => import("../../../device/reviews");

async function fetchReview(id: string, signal: AbortSignal): Promise<Answer> {
  const stored = await onDevice(id);
  if (stored) return (await loadDeviceReviews()).reviewOf(stored);
  const asked = unwrap(api.GET("/api/v1/matches/{id}/review", { params: { path: { id } }, signal }));
  const [answer, match] = await Promise.all([asked as Promise<Review | Progress>, fetchMatch(id, signal)]);
  return "deals_done" in answer
    ? { match, review: answer.review, progress: answer }
    : { match, review: answer };
}

function nextPoll(data?: Answer) {
  if (!data) return false;
  if (!data.review && !data.progress?.worker_missing) return POLL_FOR_PRICES_MS;
  return data.progress || data.review?.accuracy_pending ? POLL_MS : false;
}

/** Fetches the match and its review, and polls while any of the review is still being worked out. */
export function useReview(id: string) {
  return useQuery({
    queryKey: ["review", id],
    queryFn: ({ signal }) => fetchReview(id, signal),
    refetchInterval: ({ state }) =>
      // On the device, each poll is what starts the next deal's play-outs.
      state.data?.match.kind === "device" && state.data.progress
        ? POLL_MS / 2
        : withBackoff(nextPoll(state.data), state),
    staleTime: ({ state }) => (state.data && !nextPoll(state.data) ? Infinity : 0),
  });
}

/** Fetches the position just before a note's move. */
export function useTableBefore(id: string, note?: Note) {
  const load = async ({ seq, deal }: Note) => {
    const stored = await onDevice(id);
    if (stored) return { ...(await (await loadDeviceReviews()).tableBefore(stored, deal, seq)), seq };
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
