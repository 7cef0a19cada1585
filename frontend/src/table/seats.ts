import { t } from "@lingui/core/macro";
import type { Match, Schemas } from "../api/types";
import { listOf, verbatim } from "../lib/text";
import LANGUAGES from "../locales/languages.json";
import { levelName } from "./levels";

// A player who takes a name such as "You" or "Guest 2" is shown in quotes, so that nobody is misled.
const RESERVED = new RegExp(
  `^(${Object.values(LANGUAGES)
    .map((each) => each.reservedNames)
    .join("|")})$`,
  "i",
);

type Seated = Pick<Match, "seat"> & {
  seats: readonly (Partial<Schemas["MatchSeat"]> & { name: string; displaced?: boolean })[];
};

/** Returns the occupant's name, or a placeholder such as "Guest 2" if they have none. */
export function occupantName({ name, deleted }: { name: string; deleted?: boolean }, seat: number) {
  const number = seat + 1;
  if (!name) return deleted ? t`Former player ${number}` : t`Guest ${number}`;
  return verbatim(RESERVED.test(name) ? `“${name}”` : name);
}

/** Names a seat, with "You" for the viewer. English narration is in the past tense, which fits "You" and names alike. */
export function seatName(match: Seated, seat: number) {
  const occupant = match.seats[seat] ?? { name: "" };
  if (seat === match.seat && !occupant.displaced) return t`You`;
  // In a Daily's perfect line, this is the seat to watch.
  return occupant.bot === "best" ? levelName("best") : occupantName(occupant, seat);
}

/** Says what plays a seat, unless it is a person: a computer player's level, or a program. */
export function machineLabel({ bot, by_token, program }: Partial<Schemas["MatchSeat"]> = {}) {
  if (bot && bot !== "best") return levelName(bot);
  return by_token || program ? t`Program` : undefined;
}

/** Names whose result a seat's is. It is not a person's own if they left, or made few of its moves. */
export function resultName(match: Seated, seat: number) {
  const occupant = match.seats[seat];
  if (!occupant || !(occupant.left || occupant.credited === false)) return seatName(match, seat);
  const [name, before] = [occupantName(occupant, seat), occupant.former?.at(-1)];
  if (before && !occupant.left) {
    const [first, second] = [occupantName({ ...before, deleted: !before.name }, seat), seatName(match, seat)];
    return t`${first}, then ${second}`;
  }
  return seat === match.seat ? t`The computer in your seat` : t`The computer in ${name}'s seat`;
}

/** Returns the match with each seat named for whoever had it at the entry `seq`. */
export function withNamesAt<M extends Match>(match: M, seq: number): M {
  const seats = match.seats.map((occupant) => {
    const former = occupant.former.find(({ until }) => seq < until);
    return former
      ? { ...occupant, name: former.name, bot: null, left: false, deleted: !former.name, displaced: true }
      : occupant;
  });
  return { ...match, seats };
}

/** The seats shown across the table, clockwise from the viewer. A watcher sees them all. */
export function otherSeats({ seats, seat }: Seated) {
  const all = seats.map((_, place) => place);
  return seat === null ? all : [...all.slice(seat + 1), ...all.slice(0, seat)];
}

export const seatNames = (match: Seated, seats: readonly number[]) =>
  listOf(seats.map((seat) => seatName(match, seat)));

/** Says whom the table is waiting for, apart from the viewer. */
export function waitingFor(match: Match) {
  if (match.status === "abandoned") return t`This match was abandoned.`;
  if (match.status === "finished") return t`The match is over.`;
  const names = seatNames(
    match,
    match.to_act.filter((seat) => seat !== match.seat),
  );
  return names ? t`Waiting for ${names}` : "…";
}
