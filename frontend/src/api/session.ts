import { queryOptions, useQuery } from "@tanstack/react-query";
import { Store, useStore } from "../lib/store";
import { api, csrfToken } from "./client";
import { invitation } from "./hall";
import { expectMerge, lastPlayer, remember } from "./identity";
import { Problem, unwrap } from "./problem";
import { queryClient } from "./queries";

const LONGEST_INVITATION = 500;
const RECHECK_MS = 700;

async function fetchSession() {
  const session = await unwrap(api.GET("/api/v1/session"));
  if (session.player || !lastPlayer.get().player?.guest) return session;
  // A guest who is signing up has no session for an instant, so an empty answer is checked once more.
  await new Promise((resume) => setTimeout(resume, RECHECK_MS));
  return unwrap(api.GET("/api/v1/session"));
}

export const sessionQuery = queryOptions({
  queryKey: ["session"],
  queryFn: () => fetchSession().then(remember),
  staleTime: 60_000,
});

// If another tab signs in or out, this one drops what it fetched for the last player.
addEventListener("storage", ({ key }) => {
  const shown = queryClient.getQueryData(sessionQuery.queryKey);
  if (key === lastPlayer.key && shown && shown.player?.id !== lastPlayer.get().player?.id)
    queryClient.resetQueries();
});

/** A banned player is refused everything, so the first refusal is enough to know it. */
export const banned = new Store(false);

api.use({
  async onResponse({ response }) {
    if (response.status === 401 && lastPlayer.get().player) queryClient.invalidateQueries(sessionQuery);
    if (response.status !== 403) return;
    const { code } = await response
      .clone()
      .json()
      .catch(() => ({}));
    if (code === "banned") banned.set(true);
  },
});

/** Returns the player. It is null before they first play, and undefined until the session has loaded. */
export const usePlayer = () => useQuery(sessionQuery).data?.player;

/** Returns whether the visitor has never played. Until the session loads, it goes by what the browser remembers. */
export function useIsNewcomer() {
  const [player, remembered] = [usePlayer(), useStore(lastPlayer).player];
  return !player && !remembered;
}

/** Returns the last player if their session has expired, and otherwise null. */
export function useExpiredPlayer() {
  const { player } = useStore(lastPlayer);
  return usePlayer() === null ? player : null;
}

/** Call it after signing in or out, so that nothing fetched for one player is shown to the next. */
export function forgetPlayer() {
  lastPlayer.update({ player: null });
  banned.set(false);
  return queryClient.resetQueries();
}

/** Returns headers for a request that ends the guest. They keep the browser signed in if the response is lost. */
export async function signInHeaders(): Promise<Record<string, string>> {
  if (!lastPlayer.get().player?.guest) return {};
  // A banned guest gets no ticket, and may still sign in to an account.
  const { data } = await api.POST("/api/v1/session/sign-in-ticket").catch(() => ({ data: undefined }));
  if (!data?.ticket) return {};
  expectMerge();
  return { "X-Sign-In-Ticket": data.ticket };
}

/** Makes a new visitor a guest, with this name. Call it before anything that needs a player. */
export async function ensurePlayer(name?: string) {
  if (lastPlayer.get().player || !csrfToken()) {
    const { player } = await queryClient.fetchQuery({ ...sessionQuery, staleTime: 0 });
    if (player) return player;
    // The session has expired. `SignInEnded` asks whether to sign in again, so no guest is made yet.
    if (lastPlayer.get().player) throw new Problem(401, "not_authenticated");
  }
  const body = { name, invitation: invitation.get().code?.slice(0, LONGEST_INVITATION) };
  const session = remember(await unwrap(api.POST("/api/v1/session", { body })));
  await queryClient.cancelQueries(sessionQuery);
  queryClient.setQueryData(sessionQuery.queryKey, session);
  return session.player;
}
