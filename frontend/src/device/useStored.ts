import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { isMine, lastPlayer } from "../api/identity";
import { useStore } from "../lib/store";
import { offlinePlay } from "./offline";

/** Returns everyone's matches on this device, newest first, and follows any tab's changes to them. */
export function useAllStoredMatches() {
  const { used } = useStore(offlinePlay);
  const { data, refetch } = useQuery({
    queryKey: ["device"],
    queryFn: async () => (await import("./store")).allMatches(),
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

/** Returns the player's own, and changes when someone else signs in. */
export function useStoredMatches() {
  useStore(lastPlayer);
  return useAllStoredMatches().filter(({ player }) => isMine(player));
}

/** Returns whether the match is only on this device, so that its replay and practice cannot be had yet. */
export const useIsUnsent = (id: string) =>
  useStoredMatches().some((each) => each.id === id && each.sent !== true);
