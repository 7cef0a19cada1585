import { Problem } from "../api/problem";
import { Engine, engine } from "./engine";
import { asMatch } from "./picture";
import { readReview, type StoredMatch, type StoredReview, saveReview } from "./store";

// Play-outs take seconds, so they have a worker of their own, and the next match need not wait for them.
const reviewer = new Engine();
const IDLE_MS = 10_000;

let working = false;
const failures = new Map<string, unknown>();
let idle: ReturnType<typeof setTimeout> | undefined;

/**
 * Returns the review so far, as the server would. Each call starts the play-outs of one more deal, unless some are under
 * way, so the work stops soon after the player stops looking.
 */
export async function reviewOf(stored: StoredMatch) {
  if (!stored.ending) throw new Problem(409, "match_not_finished");
  const { review, done } = (await readReview(stored.id)) ?? (await price(stored));
  const match = asMatch(stored.position.match, stored);
  if (done === match.deals) return { match, review };
  const failure = failures.get(stored.id);
  if (failures.delete(stored.id)) throw failure;
  if (!working) playOut(stored, { review, done });
  return {
    match,
    review,
    progress: { deals_done: done, deals: match.deals, accuracy: review.accuracy, review },
  };
}

async function price({ id, save }: StoredMatch) {
  const priced = { review: await engine.ask("price", { save }), done: 0 };
  await saveReview(id, priced);
  return priced;
}

async function playOut({ id, save }: StoredMatch, { review, done }: StoredReview) {
  working = true;
  clearTimeout(idle);
  try {
    const deal = await reviewer.ask("review", { save, deal: done + 1 });
    await saveReview(id, { review: { ...review, deals: review.deals.with(done, deal) }, done: done + 1 });
  } catch (error) {
    failures.set(id, error);
  }
  working = false;
  idle = setTimeout(() => reviewer.stop(), IDLE_MS);
}

/** Returns the table as it was just before an entry. */
export async function tableBefore(stored: StoredMatch, deal: number, seq: number) {
  const { match, log } = await engine.ask("show", { save: stored.save, deal, seq: seq - 1 });
  return { match: asMatch(match, stored), log };
}
