import { i18n } from "@lingui/core";
import type { Note, Review } from "./queries";

export const notesOf = ({ deals }: Review): Note[] =>
  deals.flatMap(({ deal, notes }) => notes.map((note) => ({ ...note, deal })));

/** Costliest first. A mistake with no cost is one too plain to need an estimate, so those lead. */
export const mistakesOf = (review: Review) =>
  notesOf(review)
    .filter((note) => note.mistake)
    .sort((a, b) => (b.cost ?? Number.MAX_VALUE) - (a.cost ?? Number.MAX_VALUE));

export const tenths = (value: number) => Math.round(value * 10) / 10;

export const signed = (value: number, digits = 0) =>
  i18n
    .number(value, {
      signDisplay: "exceptZero",
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    })
    .replace("-", "−");
