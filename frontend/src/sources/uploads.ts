import { api } from "../api/client";
import { isMine } from "../api/identity";
import { matchPath } from "../api/matches";
import { asProblem, unwrap } from "../api/problem";
import { queryClient } from "../api/queries";
import { ensurePlayer } from "../api/session";
import { offlinePlay } from "../device/offline";
import { allMatches, removeMatch, type StoredMatch, updateMatch } from "../device/store";

// A few matches stay on the device after they are sent, so that their results and reviews open with no signal.
const KEPT = 10;
// These answers are about the record itself, which sending it again cannot change.
const REFUSALS = [400, 413, 422];
const TIMEOUT_MS = 60_000;

/** A refused match is offered once in each visit, in case an upgrade has mended the cause. */
const refused = new Set<string>();

/**
 * Sends the player's finished matches, oldest first. The server stores a match once, however often it comes.
 * Tabs take turns, since two that had no player yet would each become a different guest.
 */
export const sendFinished = () =>
  navigator.locks.request("cardhall.uploads", async () => {
    const all = await allMatches();
    const sent = all.filter(({ sent }) => sent === true);
    const kept = sent.filter(({ player }) => isMine(player)).slice(0, KEPT);
    for (const stored of sent) if (!kept.includes(stored)) await removeMatch(stored);

    const waiting = all.filter(
      ({ id, ending, sent, player }) => ending && sent !== true && isMine(player) && !refused.has(id),
    );
    let failure: unknown;
    for (const stored of waiting.reverse())
      await send(stored).catch((error) => {
        // A record that the server fails on must not hold up the others.
        if (asProblem(error).status !== 500) throw error;
        failure = error;
      });
    if (failure) throw failure;
    return waiting.length;
  });

export async function send(stored: StoredMatch) {
  const { id, ending, take_backs, started_at } = stored;
  const player = await ensurePlayer();
  // Another tab may have changed the sign-in. The server checks this too, since it may change again meanwhile.
  if (!ending || !player || !isMine(stored.player)) return;
  try {
    const body = { ...ending, take_backs, started_at, player: player.id };
    await unwrap(api.POST("/api/v1/matches/imported", { body, signal: AbortSignal.timeout(TIMEOUT_MS) }));
  } catch (error) {
    const { status, message } = asProblem(error);
    if (!REFUSALS.includes(status)) throw error;
    refused.add(id);
    return void (await updateMatch(stored, { sent: message || `HTTP ${status}` }));
  }
  // With offline play off there is no engine to review it, so the server's copy takes over.
  await (offlinePlay.get().on ? updateMatch(stored, { sent: true }) : removeMatch(stored));
  for (const name of ["matches", "statistics"]) queryClient.invalidateQueries({ queryKey: [name] });
  // Practice is drawn from the server's own review, which this starts.
  api.GET("/api/v1/matches/{id}/review", matchPath(stored)).catch(() => null);
}
