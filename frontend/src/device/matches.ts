import { myId } from "../api/identity";
import { Problem } from "../api/problem";
import type { Match } from "../api/types";
import { hex } from "./download";
import { BUILD, type Change, engine, type Setup, type Shown } from "./engine";
import { addMatch, readMatch, type StoredMatch, updateMatch } from "./store";

const SEED_BYTES = 32;

export async function startMatch(setup: Setup, replace: boolean) {
  const seed = hex(crypto.getRandomValues(new Uint8Array(SEED_BYTES)));
  const fields = storable(await engine.ask("start", { ...setup, seed }));
  const { id } = fields.position.match;
  const started_at = new Date().toISOString();
  await addMatch({ ...fields, id, player: myId(), started_at, revision: 0, sent: false }, replace);
  return { id };
}

/** Reads a match. If another build of the engine stored it, its position is worked out again. */
export async function openMatch(id: string): Promise<StoredMatch> {
  const stored = await readMatch(id);
  if (!stored) throw new Problem(404, "not_found");
  if (stored.build === BUILD) return stored;
  return { ...stored, build: BUILD, frames: [], position: await engine.ask("show", { save: stored.save }) };
}

/** Stores the position as this build shows it, so that the match next opens without waiting for the engine. */
export async function refreshMatch(id: string) {
  const stored = await readMatch(id);
  if (!stored || stored.build === BUILD) return;
  await updateMatch(await openMatch(id), {});
}

/** Stores what `decide` makes of the match. If another tab changes the match meanwhile, it decides again. */
export async function changeMatch<C extends Change>(
  id: string,
  decide: (stored: StoredMatch) => Promise<C> | null,
) {
  for (;;) {
    const stored = await openMatch(id);
    const change = await decide(stored);
    if (!change || (await updateMatch(stored, storable(change, stored.position)))) return change;
  }
}

function storable({ save, frames, position, take_backs, can_take_back, ending }: Change, before?: Shown) {
  const match = (position?.match ?? frames.at(-1)?.match ?? before?.match) as Match;
  const entries = position?.log ?? [...(before?.log ?? []), ...frames.map(({ entry }) => entry)];
  const log = entries.filter(({ deal }) => deal === match.deal);
  return { save, frames, position: { match, log }, take_backs, can_take_back, ending, build: BUILD };
}
