import { loadOnce } from "../../lib/loadOnce";
import { type Settings, settings } from "../../settings/settings";
import type { Lesson } from "../../table/lesson";

const files = import.meta.glob<Lesson>("../../games/*/lesson.ts", { import: "lesson" });
const loaders = new Map(
  Object.entries(files).map(([path, load]) => [path.split("/").at(-2), loadOnce(load)]),
);

export const loadLesson = (game: string) => loaders.get(game)?.() as Promise<Lesson>;

export const lessonPath = (game: string) => `/games/${game}/lesson`;

/** The offer of a lesson is a game's first tip. So it is not made after any other, or if tips are off. */
export const isNewTo = (game: string, { tips, tipsSeen }: Settings) =>
  tips && !tipsSeen.some((tip) => tip.startsWith(`${game}/`));

export function stopOffering(game: string) {
  settings.update({ tipsSeen: [...new Set([...settings.get().tipsSeen, `${game}/lesson`])] });
}

/** Replaces each `[7D]` in a lesson's words with that card's name. */
export const withCards = (text: string, nameOf: (card: string) => string) =>
  text.replace(/\[(\w\w)\]/g, (_, card) => nameOf(card));
