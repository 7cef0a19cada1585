import { useQuery } from "@tanstack/react-query";
import { usePlayer } from "../../api/session";
import { offlinePlay } from "../../device/offline";
import { useStore } from "../../lib/store";

export const UPLOADS = ["uploads"];

/** Sends finished matches as the app opens, and again whenever the connection or the player changes, or it has failed. */
export function useUploads() {
  useQuery({
    queryKey: [...UPLOADS, usePlayer()?.id],
    queryFn: async () => (await import("../../sources/uploads")).sendFinished(),
    enabled: useStore(offlinePlay).used,
    // Each try counts against the rate of imports, so a failure waits for the next poll.
    retry: false,
    gcTime: 0,
  });
}
