import { i18n } from "@lingui/core";

/** The browser's own variety of the chosen language, which decides the order of a date and the hours of a clock. */
const locale = () => navigator.languages.find((tag) => tag.split("-")[0] === i18n.locale) ?? i18n.locale;

/** A Daily's date, which is the same in every time zone. */
export const dayName = (date: string) =>
  new Date(date).toLocaleDateString(locale(), { dateStyle: "medium", timeZone: "UTC" });

/** A moment within a day or so, on the reader's own clock. */
export const localTime = (moment: string) =>
  new Date(moment).toLocaleString(locale(), { weekday: "long", hour: "numeric", minute: "2-digit" });
