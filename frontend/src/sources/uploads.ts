import { api } from "../api/client";
import { isMine } from "../api/identity";
import { matchPath } from "../api/matches";
import { asProblem, unwrap } from "../api/problem";
import { queryClient } from "../api/queries";
import { ensurePlayer } from "../api/session";
import { allMatches, removeMatch, type StoredMatch, updateMatch } from "../device/store";

// A few matches stay on the device after they are sent, so that their results and reviews open with no signal.
const KEPT = 10;
// The server will never take a record that it has answered with one of these.
const REFUSALS = ["invalid_record", "malformed", "too_large"];
const TIMEOUT_MS = 60_000;

/** Sends the player's finished matches, oldest first. The server stores a match once, however often it comes. */
export async function sendFinished() {
  const all = await allMatches();
  const waiting = all.filter(({ ending, sent, player }) => ending && sent !== true && isMine(player));
  for (const stored of waiting.reverse()) if (!stored.sent || isDueAgain(stored)) await send(stored);
  const sent = all.filter(({ sent }) => sent === true);
  const kept = sent.filter(({ player }) => isMine(player)).slice(0, KEPT);
  for (const stored of sent) if (!kept.includes(stored)) await removeMatch(stored);
  return waiting.length;
}

const tried = new Set<string>();

/** A refused match is offered once in each visit, in case an upgrade has mended the cause. */
const isDueAgain = ({ id }: StoredMatch) => !tried.has(id);

export async function send(stored: StoredMatch) {
  const { id, ending, take_backs, started_at } = stored;
  const player = await ensurePlayer();
  // Another tab may have changed the sign-in. The server checks this too, since it may change again meanwhile.
  if (!ending || !player || !isMine(stored.player)) return;
  try {
    const body = { ...ending, take_backs, started_at, player: player.id };
    await unwrap(api.POST("/api/v1/matches/imported", { body, signal: AbortSignal.timeout(TIMEOUT_MS) }));
  } catch (error) {
    const { code, message } = asProblem(error);
    if (!REFUSALS.includes(code)) throw error;
    tried.add(id);
    return void (await updateMatch(stored, { sent: message || code }));
  }
  await updateMatch(stored, { sent: true });
  for (const name of ["matches", "statistics"]) queryClient.invalidateQueries({ queryKey: [name] });
  // Practice is drawn from the server's own review, which this starts.
  api.GET("/api/v1/matches/{id}/review", matchPath(stored)).catch(() => null);
}
