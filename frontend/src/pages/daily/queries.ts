import { keepPreviousData, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { api } from "../../api/client";
import { cursorOf } from "../../api/matches";
import { answer } from "../../api/problem";
import { queryClient } from "../../api/queries";
import type { Schemas } from "../../api/types";
import { type Daily, FRESH, fetchDaily, type GameName } from "../../daily/days";

export type DailyResult = Schemas["DailyResult"];
export type Row = Schemas["LeaderboardRow"];

const AWAITING_PAR_MS = 2000;
const TOP = 10;
const MORE = 50;

const pathOf = ({ game, date }: Daily) => ({ game: game as GameName, date });

export const useDaily = (game: GameName, date?: string) =>
  useQuery({ queryKey: ["daily", game, date], queryFn: () => fetchDaily(game, date), ...FRESH });

export function useResult(daily: Daily) {
  const query = useQuery({
    queryKey: ["daily", daily.game, daily.date, "result"],
    queryFn: () => answer(api.GET("/api/v1/daily/{game}/{date}/result", { params: { path: pathOf(daily) } })),
    ...FRESH,
    refetchInterval: ({ state }) => (state.data?.par === null ? AWAITING_PAR_MS : FRESH.refetchInterval),
  });
  // The perfect line was stored along with its score, after the Daily was read.
  const behind = daily.closed && !daily.best_match_id && typeof query.data?.best_possible === "number";
  useEffect(() => {
    if (behind) queryClient.invalidateQueries({ queryKey: ["daily"] });
  }, [behind]);
  return query;
}

export const useLeaderboard = (daily: Daily, allClients: boolean) =>
  useInfiniteQuery({
    queryKey: ["daily", daily.game, daily.date, "leaderboard", allClients],
    queryFn({ pageParam: cursor }) {
      const clients = allClients ? "all" : "browser";
      const query = { clients, cursor, limit: cursor === undefined ? TOP : MORE } as const;
      const params = { path: pathOf(daily), query };
      return answer(api.GET("/api/v1/daily/{game}/{date}/leaderboard", { params }));
    },
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ next }) => (next ? cursorOf(next) : undefined),
    placeholderData: keepPreviousData,
    ...FRESH,
  });
