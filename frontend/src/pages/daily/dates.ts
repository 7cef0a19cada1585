import { i18n } from "@lingui/core";

/** A Daily's date, which is the same in every time zone. */
export const dayName = (date: string) => i18n.date(date, { dateStyle: "medium", timeZone: "UTC" });

/** A moment within a day or so, on the reader's own clock. */
export const localTime = (moment: string) =>
  i18n.date(moment, { weekday: "long", hour: "numeric", minute: "2-digit" });
