import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { useMutation, useQuery } from "@tanstack/react-query";
import { api } from "../../api/client";
import { answer } from "../../api/problem";
import { ensurePlayer } from "../../api/session";
import type { Match, Schemas } from "../../api/types";
import type { Wording } from "../../api/wording";
import { useOnward } from "../../lib/useOnward";

export type Daily = Schemas["Daily"];
export type Standing = Schemas["Standing"];
export type GameName = Match["game"];

/** A page left open sees midnight and the close pass. A remembered answer would offer to play what has been played. */
export const FRESH = { refetchInterval: 60_000, gcTime: 0 };

/** Without a date, today's by the server's clock. */
export const fetchDaily = (game: GameName, date?: string) =>
  date
    ? answer(api.GET("/api/v1/daily/{game}/{date}", { params: { path: { game, date } } }))
    : answer(api.GET("/api/v1/daily/{game}", { params: { path: { game } } }));

/** Today's Daily of every game, each beside my place in yesterday's. */
export const useDailies = () =>
  useQuery({ queryKey: ["daily"], queryFn: () => answer(api.GET("/api/v1/daily")), ...FRESH });

export const dailyPath = (game: string, date?: string | null) => `/daily/${game}${date ? `/${date}` : ""}`;

export const rankOf = ({ rank, out_of: entries }: Standing) => t`#${rank} of ${entries}`;

export const refusals: Wording = {
  daily_ended: () => t`This Daily's date is over. Once it closes, you can play it unranked.`,
};

/** Starts or resumes the player's attempt, and goes to it. */
export function useAttempt(game: GameName, date?: string) {
  const navigate = useOnward();
  return useMutation({
    async mutationFn() {
      const [daily] = await Promise.all([fetchDaily(game, date), ensurePlayer()]);
      const path = { game, date: daily.date };
      return answer(api.POST("/api/v1/daily/{game}/{date}/attempt", { params: { path } }));
    },
    onSuccess: ({ id }) => navigate(`/matches/${id}`),
  });
}

/** A moment within a day or so, on the reader's own clock. */
export const localTime = (moment: string) =>
  i18n.date(moment, { weekday: "long", hour: "numeric", minute: "2-digit" });

export function opensAt(close: string) {
  const time = localTime(close);
  return t`Your replay opens at the close, ${time}.`;
}

type Dates = { first_date: string; last_date: string };

/** A Daily's date, which is the same in every time zone. */
export const dayName = (date: string) => i18n.date(date, { dateStyle: "medium", timeZone: "UTC" });

export const periodName = (period: string, { first_date: first, last_date: last }: Dates) =>
  new Intl.DateTimeFormat(i18n.locales, {
    ...(period === "month" ? { year: "numeric", month: "long" } : { dateStyle: "medium" }),
    timeZone: "UTC",
  } as Intl.DateTimeFormatOptions).formatRange(new Date(first), new Date(last));
