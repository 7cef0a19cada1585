import { useQuery } from "@tanstack/react-query";
import { SavedStore } from "../lib/store";
import { api } from "./client";
import { answer } from "./problem";

/** Whom the operator lets in. Undefined until that is known. */
export const useHall = () =>
  useQuery({ queryKey: ["hall"], queryFn: () => answer(api.GET("/api/v1/hall")), staleTime: Infinity }).data;

/** The invitation that the visitor came with, kept until they become a guest or sign up. */
export const invitation = new SavedStore<{ code?: string }>("invitation", {});

/** A link may end in the hall's own code. A table's link can be an invitation too, as can a seat's. */
export function keepInvitation() {
  const own = location.hash.match(/^#invitation=(.+)/)?.[1];
  const code = own ?? (location.pathname + location.hash).match(/^\/t\/(.+)/)?.[1];
  if (code) invitation.update({ code });
  if (own) history.replaceState(null, "", location.pathname + location.search);
}
