import { lastPlayer } from "../api/identity";
import type { Match, Schemas } from "../api/types";
import type { StoredMatch } from "./store";

/** Adds the fields that a server would, so that every screen takes a device's match like any other. */
export function asMatch(picture: Match, { started_at, take_backs }: StoredMatch): Match {
  const seats = picture.seats.map(({ name, bot }): Schemas["MatchSeat"] => ({
    name: bot ? name : (lastPlayer.get().player?.name ?? ""),
    bot,
    face: bot ? null : (lastPlayer.get().player?.face ?? null),
    by_token: false,
    program: false,
    away: false,
    left: false,
    deleted: false,
    credited: true,
    former: [],
  }));
  return {
    ...picture,
    seats,
    kind: "device",
    origin: null,
    created_at: started_at,
    reveal_at: null,
    rated: false,
    hints_allowed: true,
    take_backs,
    role: "player",
    host: null,
    host_gone: false,
    turn_seconds: null,
    next_turn_seconds: null,
    clock_paused: false,
    waiting_since: null,
    stand_in_at: null,
    worker_missing: false,
  };
}
