import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { api } from "../../api/client";
import { useMatchesInProgress } from "../../api/matches";
import { unwrap } from "../../api/problem";
import { usePlayer } from "../../api/session";
import type { Schemas } from "../../api/types";
import { gameNamed } from "../../games/registry";
import { verbatim } from "../../lib/text";
import { otherSeats, seatNames } from "../../table/seats";
import { isByDay } from "../../table/timeControl";
import { Face, type Occupant } from "../../ui/Face";
import type { RowProps } from "../../ui/Rows";
import { useMissedResults } from "./missedResults";
import { roughly, serverTime } from "./time";

const REFRESH_MS = 15_000;

type Seated = { game: string; seat: number | null; seats: readonly (Occupant & { name: string })[] };

type Waiting = Pick<Schemas["MatchSummary"], "awaited" | "deadline" | "turn_seconds">;

/** Puts first the matches that wait for the player, by deadline. A table with no clock counts as having an hour. */
export function byUrgency(a: Waiting, b: Waiting) {
  const due = ({ deadline, turn_seconds }: Waiting) =>
    deadline ? Date.parse(deadline) : turn_seconds ? Number.MAX_SAFE_INTEGER : serverTime() + 3_600_000;
  return Number(b.awaited) - Number(a.awaited) || due(a) - due(b);
}

function timeLeft({ awaited, deadline, turn_seconds }: Waiting) {
  if (!awaited || !deadline || !isByDay(turn_seconds)) return undefined;
  const time = roughly((Date.parse(deadline) - serverTime()) / 1000);
  return t`${time} left`;
}

function about(seated: Seated, state: string | undefined, name?: string) {
  // People come first, since a long list is cut short.
  const isBot = (seat: number) => Number(!!seated.seats[seat]?.bot);
  const others = otherSeats(seated).sort((a, b) => isBot(a) - isBot(b));
  const [names, first] = [seatNames(seated, others), others[0] ?? seated.seat ?? 0];
  const game = gameNamed(seated.game)?.title() ?? seated.game;
  return {
    picture: <Face {...seated.seats[first]} seat={first} />,
    title: name ? verbatim(name) : game,
    text: [state, names ? t`With ${names}` : t`Only you so far`, name && game].filter(Boolean).join(" · "),
  };
}

/** Lists the player's table matches, with their most urgent turns first, then missed results, then tables between matches. */
export function useMyRows(): RowProps[] {
  const player = usePlayer();
  const { data: tables } = useQuery({
    queryKey: ["tables", player?.id],
    queryFn: () => unwrap(api.GET("/api/v1/tables")),
    enabled: !!player,
    refetchInterval: ({ state }) => !!state.data?.results.length && REFRESH_MS,
    gcTime: 0,
  });
  const nameOf = ({ id }: { id: string }) => tables?.results.find(({ match_id }) => match_id === id)?.name;
  const playing = useMatchesInProgress(tables?.results.length && REFRESH_MS)
    .filter(({ kind, left }) => kind === "table" && !left)
    .sort(byUrgency)
    .map((match) => ({
      ...about(match, timeLeft(match) ?? gameNamed(match.game)?.progress(match), nameOf(match)),
      href: `/matches/${match.id}`,
      call: match.awaited && t`Your turn`,
    }));
  const unseen = useMissedResults();
  const missed = unseen.map((match) => ({
    ...about(match, t`Finished`, nameOf(match)),
    href: `/matches/${match.id}`,
    call: t`See the result`,
  }));
  const waiting = (tables?.results ?? [])
    .filter(({ status, seat }) => status === "waiting" || seat === null)
    // A table whose result is listed is reached through that result.
    .filter(({ match_id }) => !unseen.some(({ id }) => id === match_id))
    .map((table) => {
      const seat = table.seat === null ? null : table.seats.findIndex(({ number }) => number === table.seat);
      const state =
        seat === null ? t`Your seat was freed` : table.match_id ? t`Between matches` : t`Not started`;
      const isReady = !table.match_id && table.seats.length === table.size && table.may.includes("start");
      return {
        ...about({ ...table, seat }, state, table.name),
        href: `/t/${table.code}`,
        call: isReady && isByDay(table.turn_seconds) && t`Start the match`,
      };
    });
  return [...playing, ...missed, ...waiting];
}
