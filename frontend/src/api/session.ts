import { queryOptions, useQuery } from "@tanstack/react-query";
import { SavedStore, Store, useStore } from "../lib/store";
import { api, csrfToken } from "./client";
import { invitation } from "./hall";
import { answer, Problem } from "./problem";
import { queryClient } from "./queries";
import type { Schemas } from "./types";

const LONGEST_INVITATION = 500;
const SECOND_LOOK_MS = 700;

type Session = Schemas["Session"];

/** Who this browser last was. If the server then knows nobody, the sign-in ended without their asking. */
const last = new SavedStore<Session>("session", { player: null });

function remember(session: Session) {
  if (session.player) last.update(session);
  return session;
}

async function fetchSession() {
  const session = await answer(api.GET("/api/v1/session"));
  if (session.player || !last.get().player?.guest) return session;
  // A guest who is signing up is nobody for an instant, between being a guest and being an account.
  await new Promise((resume) => setTimeout(resume, SECOND_LOOK_MS));
  return answer(api.GET("/api/v1/session"));
}

/** Who is here. */
export const sessionQuery = queryOptions({
  queryKey: ["session"],
  queryFn: () => fetchSession().then(remember),
  staleTime: 60_000,
});

// Another tab has signed in or out.
addEventListener("storage", ({ key }) => {
  const shown = queryClient.getQueryData(sessionQuery.queryKey);
  if (key === last.key && shown && shown.player?.id !== last.get().player?.id) queryClient.resetQueries();
});

/** A banned player is refused everything, so the first refusal is enough to know it. */
export const banned = new Store(false);

api.use({
  async onResponse({ response }) {
    if (response.status === 401 && last.get().player) queryClient.invalidateQueries(sessionQuery);
    if (response.status !== 403) return;
    const { code } = await response
      .clone()
      .json()
      .catch(() => ({}));
    if (code === "banned") banned.set(true);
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
  banned.set(false);
  return queryClient.resetQueries();
}

/** The headers for a request that ends the guest, with which the browser is signed in even if the answer is lost. */
export async function signInHeaders(): Promise<Record<string, string>> {
  if (!last.get().player?.guest) return {};
  // A banned guest gets no ticket, and may still sign in to an account.
  const { data } = await api.POST("/api/v1/session/sign-in-ticket").catch(() => ({ data: undefined }));
  return data?.ticket ? { "X-Sign-In-Ticket": data.ticket } : {};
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
