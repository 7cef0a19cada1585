import { queryOptions, useQuery } from "@tanstack/react-query";
import { api, csrfToken } from "./client";
import { answer } from "./problem";
import { queryClient } from "./queries";

/** Who is here. After signing in or out, call `queryClient.resetQueries()`. */
export const sessionQuery = queryOptions({
  queryKey: ["session"],
  queryFn: () => answer(api.GET("/api/v1/session")),
  staleTime: 60_000,
});

/** The player; null before they first play, and undefined until that is known. */
export const usePlayer = () => useQuery(sessionQuery).data?.player;

/** Makes the visitor a guest, with this name, unless they are already someone. Call it before anything that needs a player. */
export async function ensurePlayer(name?: string) {
  if (!csrfToken()) await queryClient.fetchQuery({ ...sessionQuery, staleTime: 0 });
  const session = await answer(api.POST("/api/v1/session", { body: { name } }));
  await queryClient.cancelQueries(sessionQuery);
  queryClient.setQueryData(sessionQuery.queryKey, session);
  return session.player;
}
