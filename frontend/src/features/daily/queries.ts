import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import { byCursor, queryClient, withBackoff } from "../../api/queries";
import type { Schemas } from "../../api/types";
import { type Daily, fetchDaily, type GameName, POLLED } from "./days";

export type DailyResult = Schemas["DailyResult"];
export type Period = "week" | "month";
export type RankedBy = "score" | "accuracy";
/** Whose results a board holds. */
export type BoardFilter = { clients: "all" | "browser"; circle?: string };

const AWAITING_PAR_MS = 2000;
const AWAITING_ACCURACY_MS = 700;
const TOP = 10;
const MORE = 50;

const pathOf = ({ game, date }: Daily) => ({ game: game as GameName, date });

export const useDaily = (game: GameName, date?: string) =>
  useQuery({
    queryKey: ["daily", game, date],
    queryFn: () => fetchDaily(game, date),
    ...POLLED,
    refetchInterval: ({ state }) =>
      withBackoff(!!state.data?.me?.accuracy_pending && AWAITING_ACCURACY_MS, state) ||
      POLLED.refetchInterval,
  });

export const parOfDeals = ({ benchmarks }: DailyResult) =>
  benchmarks.find(({ level }) => level === "hard")?.deals;

/** The result is secret until the player has finished, or the Daily has closed. */
export function useResult(daily: Daily) {
  const query = useQuery({
    queryKey: ["daily", daily.game, daily.date, "result"],
    queryFn: () => unwrap(api.GET("/api/v1/daily/{game}/{date}/result", { params: { path: pathOf(daily) } })),
    enabled: !!daily.me || daily.closed,
    ...POLLED,
    refetchInterval: ({ state }) =>
      state.data?.benchmarks.length === 0 ? AWAITING_PAR_MS : POLLED.refetchInterval,
  });
  // The perfect line was stored after the Daily was fetched, so the Daily must be fetched again.
  const behind = daily.closed && !daily.best_match_id && typeof query.data?.best_possible === "number";
  useEffect(() => {
    if (behind) queryClient.invalidateQueries({ queryKey: ["daily"] });
  }, [behind]);
  return query;
}

type Paging = { cursor?: number; limit: number };

export const useBoard = <Board extends { next: string | null }>(
  queryKey: unknown[],
  fetchPage: (paging: Paging) => Promise<Board>,
) =>
  useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam: cursor }) => fetchPage({ cursor, limit: cursor === undefined ? TOP : MORE }),
    ...byCursor,
    placeholderData: keepPreviousData,
    ...POLLED,
  });

/** The board is fetched again when the player's own accuracy arrives. */
export const useLeaderboard = (daily: Daily, filter: BoardFilter, by: RankedBy) =>
  useBoard(["daily", daily.game, daily.date, "leaderboard", filter, by, daily.me?.accuracy], (paging) => {
    const params = { path: pathOf(daily), query: { ...filter, ...paging, by } };
    return unwrap(api.GET("/api/v1/daily/{game}/{date}/leaderboard", { params }));
  });

export type Series = { game: GameName | "all"; period: Period };

export const useStandings = (path: Series, date: string | undefined, filter: BoardFilter) =>
  useBoard(["standings", path, date, filter], (paging) => {
    const params = { path, query: { date, ...filter, ...paging } };
    return unwrap(api.GET("/api/v1/standings/{game}/{period}", { params }));
  });

export const useWinners = (path: Series, filter: BoardFilter) =>
  useInfiniteQuery({
    queryKey: ["winners", path, filter],
    queryFn({ pageParam: before }) {
      const params = { path, query: { ...filter, before } };
      return unwrap(api.GET("/api/v1/standings/{game}/{period}/winners", { params }));
    },
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next, results }) => (next ? results.at(-1)?.first_date : undefined),
    ...POLLED,
  });
