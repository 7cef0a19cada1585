import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { api } from "../api/client";
import { useMatchesInProgress } from "../api/matches";
import { answer } from "../api/problem";
import { usePlayer } from "../api/session";
import { gameNamed } from "../games/registry";
import { otherSeats, seatNames } from "../table/seats";
import { Icon } from "../ui/Icon";
import { useMissedResults } from "./results";
import type { Table } from "./tables";

const REFRESH_MS = 15_000;
const ALWAYS_SHOWN = 3;

interface RowProps {
  href: string;
  game: string;
  /** Whom I sit with. */
  names: string;
  state: string | undefined;
  /** Why it calls for me. */
  call?: string | false;
}

/** Results that I missed, then my matches with friends, those that wait for me first, and then my tables that are between matches. */
export function MyTables() {
  const player = usePlayer();
  const { data: tables } = useQuery({
    queryKey: ["tables", player?.id],
    queryFn: () => answer(api.GET("/api/v1/tables")),
    enabled: !!player,
    refetchInterval: ({ state }) => !!state.data?.results.length && REFRESH_MS,
    gcTime: 0,
  });
  const playing = useMatchesInProgress(tables?.results.length && REFRESH_MS)
    .filter(({ kind, seats, seat }) => kind === "table" && !seats[seat]?.left)
    .sort((a, b) => Number(b.awaited) - Number(a.awaited))
    .map((match) => ({
      href: `/matches/${match.id}`,
      game: match.game,
      names: companions(match),
      state: gameNamed(match.game)?.progress(match.deal),
      call: match.awaited && t`Your turn`,
    }));
  const waiting = tables?.results.filter(({ status }) => status === "waiting").map(waitingRow) ?? [];
  const missed = useMissedResults().map((match) => ({
    href: `/matches/${match.id}`,
    game: match.game,
    names: companions(match),
    state: t`Finished`,
    call: t`See the result`,
  }));
  const rows = [...missed, ...playing, ...waiting];
  const shown = Math.max(ALWAYS_SHOWN, rows.filter(({ call }) => call).length);
  const more = rows.length - shown;
  if (!rows.length) return null;
  return (
    <>
      <Rows rows={rows.slice(0, shown)} />
      {more > 0 && (
        <details>
          <summary>{t`${more} more`}</summary>
          <Rows rows={rows.slice(shown)} />
        </details>
      )}
    </>
  );
}

/** People come first, since a long list is cut short. */
function companions(seated: { seat: number; seats: readonly { name: string; bot: string | null }[] }) {
  const isBot = (seat: number) => Number(!!seated.seats[seat]?.bot);
  return seatNames(
    seated,
    otherSeats(seated).sort((a, b) => isBot(a) - isBot(b)),
  );
}

function waitingRow(table: Table): RowProps {
  const seated = { seats: table.seats, seat: table.seats.findIndex(({ number }) => number === table.seat) };
  return {
    href: `/t/${table.code}`,
    game: table.game,
    names: companions(seated),
    state: table.match_id ? t`Between matches` : t`Not started`,
  };
}

function Rows({ rows }: { rows: RowProps[] }) {
  return (
    <ul className="my-tables plain-list">
      {rows.map(({ href, game, names, state, call }) => (
        <li key={href}>
          <Link href={href}>
            <span>
              <b>{gameNamed(game)?.title() ?? game}</b> <span className="small soft">{state}</span>
              <span className="small soft my-tables-names">
                {names ? t`With ${names}` : t`Only you so far`}
              </span>
            </span>
            {call ? <span className="badge brass">{call}</span> : <Icon name="forward" />}
          </Link>
        </li>
      ))}
    </ul>
  );
}
