import { readdirSync } from "node:fs";
import path from "node:path";
import { root } from "./server";

/** The address of the script that holds the app's own `engine`. */
export const engineScript = () =>
  `/assets/${readdirSync(path.join(root, "backend/cardhall/server/spa/assets")).find((name) => /^engine-.*js$/.test(name))}`;

/** In the page: plays a match as `tests/games/solo.py` does, and times each move of a bot. */
export async function playSeeded([script, setup]) {
  const exported = Object.values(await import(script));
  const engine = [...exported, ...exported.map((each) => each?.engine)].find((each) => each?.ask);
  const thinking = [];
  let change = await engine.ask("start", setup);
  while (!change.ending) {
    const { save, frames } = change;
    if (frames.at(-1).match.to_act.some(Boolean)) {
      const began = performance.now();
      change = await engine.ask("play_bot", { save });
      thinking.push(performance.now() - began);
    } else {
      const hinted = await engine.ask("hint", { save });
      change = await engine.ask("play", { save: hinted.save, move: hinted.hint.move });
    }
  }
  return { ending: change.ending, review: await engine.ask("price", { save: change.save }), thinking };
}
