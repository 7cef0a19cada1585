import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { digestOf, GAMES, startPython } from "./python.js";

const CACHE = path.join(import.meta.dirname, "../node_modules/.cache/lessons");
const PREFIX = "virtual:lesson/";

/** Python takes seconds to start, so a lesson is built again only when the games have changed. */
async function lessonOf(game) {
  const digest = digestOf(GAMES);
  const file = path.join(CACHE, `${game}-${digest}.json`);
  if (existsSync(file)) return readFileSync(file, "utf8");
  const lesson = (await startPython()).runPython(`
    from cardhall.games.lessons.building import build_lesson
    build_lesson("${game}").model_dump_json()
  `);
  mkdirSync(CACHE, { recursive: true });
  for (const old of readdirSync(CACHE))
    if (!old.includes(digest)) rmSync(path.join(CACHE, old), { force: true });
  writeFileSync(file, lesson);
  return lesson;
}

/** Makes each `virtual:lesson/<game>` by playing that game's script through its rules. */
export const lessons = () => ({
  name: "lessons",
  resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
  async load(id) {
    if (!id.startsWith(`\0${PREFIX}`)) return;
    return `export default JSON.parse(${JSON.stringify(await lessonOf(path.basename(id)))});`;
  },
});
