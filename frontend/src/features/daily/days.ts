import { i18n } from "@lingui/core";
import { plural, t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import type { Match, Schemas } from "../../api/types";
import type { Game } from "../../table/game";

export type Daily = Schemas["Daily"];
export type Standing = Schemas["Standing"];
export type GameName = Match["game"];

/** An open page polls, to see midnight and the close pass. Nothing is cached, or it would offer a finished Daily. */
export const POLLED = { refetchInterval: 60_000, gcTime: 0 };

/** Without a date, it fetches today's Daily by the server's clock. */
export const fetchDaily = (game: GameName, date?: string) =>
  date
    ? unwrap(api.GET("/api/v1/daily/{game}/{date}", { params: { path: { game, date } } }))
    : unwrap(api.GET("/api/v1/daily/{game}", { params: { path: { game } } }));

/** Fetches today's Daily of every game, each with the player's rank in yesterday's. */
export const useDailies = () =>
  useQuery({ queryKey: ["daily"], queryFn: () => unwrap(api.GET("/api/v1/daily")), ...POLLED });

export const dailyPath = (game: string, date?: string | null) => `/daily/${game}${date ? `/${date}` : ""}`;

export const rankText = ({ rank, out_of: entries }: Standing) => t`#${rank} of ${entries}`;

const lengthOf = ({ minutes }: Daily) => plural(minutes, { one: "About # minute", other: "About # minutes" });

/** Says in a line how the player did, or else how long the Daily takes and how many have played it. */
export function stateOf(game: Game, daily: Daily) {
  const { me, stars, entries } = daily;
  const parts = me
    ? [stars !== null && `★ ${stars}`, game.score(me.score), me.ranked && me.out_of > 1 && rankText(me)]
    : [lengthOf(daily), entries > 0 && plural(entries, { one: "# has played", other: "# have played" })];
  // A line may break only between its parts.
  return parts.flatMap((part) => (part ? part.replaceAll(" ", "\u00a0") : [])).join(" · ");
}

export const streakOf = ({ current }: Schemas["Streak"]) =>
  plural(current, { one: "# day in a row", other: "# days in a row" });

/** Formats a moment as a weekday and a time, in the reader's time zone. */
export const localTime = (moment: string) =>
  i18n.date(moment, { weekday: "long", hour: "numeric", minute: "2-digit" });

export function opensAt(close: string) {
  const time = localTime(close);
  return t`Your replay opens at the close, ${time}.`;
}

type Dates = { first_date: string; last_date: string };

/** Formats a Daily's date, which is the same in every time zone. */
export const dayName = (date: string) => i18n.date(date, { dateStyle: "medium", timeZone: "UTC" });

export const periodName = (period: string, { first_date: first, last_date: last }: Dates) =>
  new Intl.DateTimeFormat(i18n.locales, {
    ...(period === "month" ? { year: "numeric", month: "long" } : { dateStyle: "medium" }),
    timeZone: "UTC",
  } as Intl.DateTimeFormatOptions).formatRange(new Date(first), new Date(last));
