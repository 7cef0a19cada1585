import { i18n } from "@lingui/core";

const [START, END] = ["\u2068", "\u2069"];

/**
 * Marks a name or a card within a sentence. It keeps its own direction, so that it cannot reorder its neighbours,
 * and on the page it is left untranslated: see `jsx-runtime.ts`.
 */
export const verbatim = (text: string) => `${START}${text}${END}`;

export const hasVerbatim = (text: string) => text.includes(START);

export const stripMarks = (text: string) => splitVerbatim(text).join("");

/** Splits the text into ordinary and verbatim parts in turn, starting with an ordinary one. */
export const splitVerbatim = (text: string) => text.split(new RegExp(`${START}(.*?)${END}`));

/** Joins items as "Ada, Bo and Cleo", in the reader's language. */
export const listOf = (items: readonly string[]) => new Intl.ListFormat(i18n.locales).format(items);
