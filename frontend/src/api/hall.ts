import { useQuery } from "@tanstack/react-query";
import { SavedStore } from "../lib/store";
import { api } from "./client";
import { unwrap } from "./problem";

/** Returns whom the operator lets in, or undefined until that has loaded. */
export const useHall = () =>
  useQuery({ queryKey: ["hall"], queryFn: () => unwrap(api.GET("/api/v1/hall")), staleTime: Infinity }).data;

/** The invitation that the visitor came with, kept until they become a guest or sign up. */
export const invitation = new SavedStore<{ code?: string }>("invitation", {});

/** Stores the invitation in the address. It is an `#invitation=` code, or the link to a table or a seat. */
export function keepInvitation() {
  const own = location.hash.match(/^#invitation=(.+)/)?.[1];
  const code = own ?? (location.pathname + location.hash).match(/^\/t\/(.+)/)?.[1];
  if (code) invitation.update({ code });
  if (own) history.replaceState(null, "", location.pathname + location.search);
}
