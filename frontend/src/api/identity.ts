import { SavedStore } from "../lib/store";
import type { Schemas } from "./types";

type Session = Schemas["Session"];

/** The last player in this browser. If the server then knows nobody, the session has expired. */
export const lastPlayer = new SavedStore<Session>("session", { player: null });

/**
 * A match on the device names whoever began it. That may be a visitor who is not a player yet, or a guest who later
 * signs in and is merged, so this remembers which player each of those became.
 */
const identities = new SavedStore("identities", {
  /** The guest who is being merged into the next player. */
  merging: null as string | null,
  became: {} as Record<string, string>,
});

/** Returns the id to store with a new match. A visitor's is counted, so that it comes out the same after a crash. */
export function myId() {
  const { merging, became } = identities.get();
  return lastPlayer.get().player?.id ?? merging ?? `visitor-${Object.keys(became).length}`;
}

export function isMine(id: string): boolean {
  const successor = identities.get().became[id];
  return id === myId() || (!!successor && isMine(successor));
}

/** Call it just before a request that merges the guest into another player. */
export const expectMerge = () => identities.update({ merging: myId() });

/** Takes note of who the server says that this browser is. */
export function remember(session: Session) {
  const [{ player }, { merging, became }] = [session, identities.get()];
  const former = merging ?? (lastPlayer.get().player ? null : myId());
  if (player && former && former !== player.id)
    identities.update({ merging: null, became: { ...became, [former]: player.id } });
  // A guest who has signed up, or whose session has expired, will not be merged after all.
  else if (merging && !player?.guest) identities.update({ merging: null });
  if (player) lastPlayer.update(session);
  return session;
}
