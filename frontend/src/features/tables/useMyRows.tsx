import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { api } from "../../api/client";
import { useMatchesInProgress } from "../../api/matches";
import { unwrap } from "../../api/problem";
import { usePlayer } from "../../api/session";
import { gameNamed } from "../../games/registry";
import { otherSeats, seatNames } from "../../table/seats";
import { Face, type Occupant } from "../../ui/Face";
import type { RowProps } from "../../ui/Rows";
import { useMissedResults } from "./missedResults";

const REFRESH_MS = 15_000;

type Seated = { game: string; seat: number | null; seats: readonly (Occupant & { name: string })[] };

function about(seated: Seated, state: string | undefined) {
  // People come first, since a long list is cut short.
  const isBot = (seat: number) => Number(!!seated.seats[seat]?.bot);
  const others = otherSeats(seated).sort((a, b) => isBot(a) - isBot(b));
  const [names, first] = [seatNames(seated, others), others[0] ?? seated.seat ?? 0];
  return {
    picture: <Face {...seated.seats[first]} seat={first} />,
    title: gameNamed(seated.game)?.title() ?? seated.game,
    text: [state, names ? t`With ${names}` : t`Only you so far`].join(" · "),
  };
}

/** Lists the player's table matches, with their turns first, then missed results, then tables between matches. */
export function useMyRows(): RowProps[] {
  const player = usePlayer();
  const { data: tables } = useQuery({
    queryKey: ["tables", player?.id],
    queryFn: () => unwrap(api.GET("/api/v1/tables")),
    enabled: !!player,
    refetchInterval: ({ state }) => !!state.data?.results.length && REFRESH_MS,
    gcTime: 0,
  });
  const playing = useMatchesInProgress(tables?.results.length && REFRESH_MS)
    .filter(({ kind, left }) => kind === "table" && !left)
    .sort((a, b) => Number(b.awaited) - Number(a.awaited))
    .map((match) => ({
      ...about(match, gameNamed(match.game)?.progress(match)),
      href: `/matches/${match.id}`,
      call: match.awaited && t`Your turn`,
    }));
  const missed = useMissedResults().map((match) => ({
    ...about(match, t`Finished`),
    href: `/matches/${match.id}`,
    call: t`See the result`,
  }));
  const waiting = (tables?.results ?? [])
    .filter(({ status, seat }) => status === "waiting" || seat === null)
    .map((table) => {
      const seat = table.seat === null ? null : table.seats.findIndex(({ number }) => number === table.seat);
      const state =
        seat === null ? t`Your seat was freed` : table.match_id ? t`Between matches` : t`Not started`;
      return {
        ...about({ ...table, seat }, state),
        href: `/t/${table.code}`,
      };
    });
  return [...playing, ...missed, ...waiting];
}
