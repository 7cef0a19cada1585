import { useQuery } from "@tanstack/react-query";
import { api } from "./client";
import { unwrap } from "./problem";
import { usePlayer } from "./session";

/** Returns the player's rating in each game that has one, or undefined until they are known. */
export function useRatings() {
  const player = usePlayer();
  return useQuery({
    queryKey: ["ratings", player?.id],
    queryFn: () => unwrap(api.GET("/api/v1/me/ratings")),
    enabled: !!player,
  }).data?.results;
}
