import path from "node:path";
import { cached, digestOf } from "./cache.js";
import { GAMES, startPython } from "./python.js";

const PREFIX = "virtual:lesson/";

/** Python takes seconds to start, so a lesson is built again only when the games have changed. */
const lessonOf = (game) =>
  cached(`lesson.${game}`, digestOf(GAMES), async () =>
    (await startPython()).runPython(`
from cardhall.games.lessons.building import build_lesson
build_lesson("${game}").model_dump_json()
`),
  );

/** Makes each `virtual:lesson/<game>` by playing that game's script through its rules. */
export const lessons = () => ({
  name: "lessons",
  resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
  async load(id) {
    if (!id.startsWith(`\0${PREFIX}`)) return;
    return `export default JSON.parse(${JSON.stringify(String(await lessonOf(path.basename(id))))});`;
  },
});
