import { i18n } from "@lingui/core";

type Dates = { first_date: string; last_date: string };

/** A Daily's date, which is the same in every time zone. */
export const dayName = (date: string) => i18n.date(date, { dateStyle: "medium", timeZone: "UTC" });

export const periodName = (period: string, { first_date: first, last_date: last }: Dates) =>
  new Intl.DateTimeFormat(i18n.locales, {
    ...(period === "month" ? { year: "numeric", month: "long" } : { dateStyle: "medium" }),
    timeZone: "UTC",
  } as Intl.DateTimeFormatOptions).formatRange(new Date(first), new Date(last));
