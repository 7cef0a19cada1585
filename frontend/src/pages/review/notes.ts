import { i18n } from "@lingui/core";
import type { Note, Review } from "./queries";

export const notesOf = ({ deals }: Review): Note[] =>
  deals.flatMap(({ deal, notes }) => notes.map((note) => ({ ...note, deal })));

/** Costliest first. Those without a cost keep the order of play. */
export const mistakesOf = (review: Review) =>
  notesOf(review)
    .filter((note) => note.mistake)
    .sort((a, b) => (b.cost ?? 0) - (a.cost ?? 0));

export const tenths = (value: number) => Math.round(value * 10) / 10;

export const signed = (value: number, digits = 0) =>
  i18n
    .number(value, {
      signDisplay: "exceptZero",
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    })
    .replace("-", "−");
