import { queryOptions, useQuery } from "@tanstack/react-query";
import { SavedStore, useStore } from "../lib/store";
import { api, csrfToken } from "./client";
import { invitation } from "./hall";
import { answer, Problem } from "./problem";
import { queryClient } from "./queries";
import type { Schemas } from "./types";

const LONGEST_INVITATION = 500;

type Session = Schemas["Session"];

/** Who this browser last was. If the server then knows nobody, the sign-in ended without their asking. */
const last = new SavedStore<Session>("session", { player: null });

function remember(session: Session) {
  if (session.player) last.update(session);
  return session;
}

/** Who is here. */
export const sessionQuery = queryOptions({
  queryKey: ["session"],
  queryFn: () => answer(api.GET("/api/v1/session")).then(remember),
  staleTime: 60_000,
});

// Another tab has signed in or out.
globalThis.addEventListener?.("storage", ({ key }) => {
  const shown = queryClient.getQueryData(sessionQuery.queryKey);
  if (key === last.key && shown && shown.player?.id !== last.get().player?.id) queryClient.resetQueries();
});

api.use({
  onResponse({ response }) {
    if (response.status === 401 && last.get().player) queryClient.invalidateQueries(sessionQuery);
  },
});

/** The player; null before they first play, and undefined until that is known. */
export const usePlayer = () => useQuery(sessionQuery).data?.player;

/** Who was here until their sign-in ended by itself, or null. */
export function useLostPlayer() {
  const { player } = useStore(last);
  return usePlayer() === null ? player : null;
}

/** After signing in or out on purpose. Nothing that was fetched for one player may be shown to the next. */
export function forgetPlayer() {
  last.update({ player: null });
  return queryClient.resetQueries();
}

/** Makes a new visitor a guest, with this name. Call it before anything that needs a player. */
export async function ensurePlayer(name?: string) {
  if (last.get().player || !csrfToken()) {
    const { player } = await queryClient.fetchQuery({ ...sessionQuery, staleTime: 0 });
    if (player) return player;
    // They are first told, and asked whether to sign in again.
    if (last.get().player) throw new Problem(401, "not_authenticated");
  }
  const body = { name, invitation: invitation.get().code?.slice(0, LONGEST_INVITATION) };
  const session = remember(await answer(api.POST("/api/v1/session", { body })));
  await queryClient.cancelQueries(sessionQuery);
  queryClient.setQueryData(sessionQuery.queryKey, session);
  return session.player;
}
