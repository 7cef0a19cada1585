import { t } from "@lingui/core/macro";
import type { Match } from "../api/types";
import { listOf } from "../lib/lists";
import { levelName } from "./levels";

type Seated = Pick<Match, "seat"> & { seats: readonly { name: string; bot?: string | null }[] };

/** "You" for the viewer. English sentences about a seat use the past tense, which fits "You" and names alike. */
export function seatName(match: Seated, seat: number) {
  if (seat === match.seat) return t`You`;
  // In a Daily's perfect line, this is the seat to watch.
  if (match.seats[seat]?.bot === "best") return levelName("best");
  const number = seat + 1;
  return match.seats[seat]?.name || t`Guest ${number}`;
}

/** The seats shown across the table, clockwise from the viewer. A watcher sees them all. */
export function otherSeats({ seats, seat }: Seated) {
  const all = seats.map((_, place) => place);
  return seat === null ? all : [...all.slice(seat + 1), ...all.slice(0, seat)];
}

export const seatNames = (match: Seated, seats: readonly number[]) =>
  listOf(seats.map((seat) => seatName(match, seat)));

/** Whom the table waits for, when that is not the viewer. */
export function waitingFor(match: Match) {
  if (match.status === "abandoned") return t`This match was abandoned.`;
  if (match.status === "finished") return t`The match is over.`;
  const names = seatNames(
    match,
    match.to_act.filter((seat) => seat !== match.seat),
  );
  return names ? t`Waiting for ${names}` : "";
}
