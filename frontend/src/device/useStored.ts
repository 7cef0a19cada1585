import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { lastPlayer } from "../api/identity";
import { useStore } from "../lib/store";
import { offlinePlay } from "./offline";

/** Returns the player's matches on this device, newest first, and follows any tab's changes to them. */
export function useStoredMatches() {
  const [{ used }, { player }] = [useStore(offlinePlay), useStore(lastPlayer)];
  const { data, refetch } = useQuery({
    queryKey: ["device", player?.id],
    queryFn: async () => (await import("./store")).myMatches(),
    enabled: used,
    structuralSharing: false,
    gcTime: 0,
  });
  useEffect(() => {
    if (!used) return;
    const following = import("./store").then(({ changed }) => changed.subscribe(() => refetch()));
    return () => void following.then((stop) => stop());
  }, [used, refetch]);
  return data ?? [];
}

/** Returns whether the match is only on this device, so that its replay and practice cannot be had yet. */
export const useIsUnsent = (id: string) =>
  useStoredMatches().some((each) => each.id === id && each.sent !== true);
