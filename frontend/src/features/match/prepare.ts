import { engine } from "../../device/engine";
import { readMatch } from "../../device/store";
import { gameNamed } from "../../games/registry";

/** Returns whether the match is on this device. If so, its engine starts while its table loads. */
export async function prepare(id: string) {
  const stored = await readMatch(id);
  if (!stored) return false;
  const { game } = stored.position.match;
  if (!stored.ending) engine.ask("load", { game }).catch(() => null);
  await gameNamed(game)?.load();
  return true;
}
