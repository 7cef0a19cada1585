import { i18n } from "@lingui/core";

/** A Daily's date, which is the same in every time zone. */
export const dayName = (date: string) => i18n.date(date, { dateStyle: "medium", timeZone: "UTC" });
