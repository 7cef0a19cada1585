import "./multiplayer.css";
import { t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import type { LiveMatch } from "../api/live";
import { usePlayer } from "../api/session";
import { useStore } from "../lib/store";
import type { Table } from "../lobby/tables";
import type { TableProps } from "../table/game";
import { seatName } from "../table/seats";
import type { Slots } from "../table/TableScreen";
import { Button, LinkButton } from "../ui/Button";
import { ClockDialog, TimeLeft } from "./Clock";
import { Leave } from "./Leave";
import { mayHost, Notice, Strip } from "./Notice";
import { Presence } from "./Presence";
import { ReactionButton, sayings, useReactions, useTableReactions } from "./reactions";
import { SeatLink } from "./SeatLink";
import { useSeatNews } from "./useSeatNews";
import { useTable } from "./useTable";

/** A dialog by name, or the away seat that is being given to a newcomer. */
type Sheet = "clock" | "browser" | "leave" | number;

interface Parts extends Slots, Pick<TableProps, "badge"> {
  /** Buttons under the final standings. */
  afterwards?: ReactNode;
  title?: string;
}

/** The parts of a live table that come with other people. A match that is not at a table has none. */
export function useMultiplayer(live: LiveMatch): Parts {
  const { latest: match } = useStore(live.playback);
  const trouble = useStore(live.trouble);
  const guest = usePlayer()?.guest;
  const connected = useStore(live.connected);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const saidBy = useReactions(live);
  useSeatNews(live);
  const code = match?.kind === "table" ? match.origin : null;
  const seated = !match?.seats[match.seat ?? -1]?.left;
  const { query, refused, stream } = useTable(code ?? "", !!code && seated && match?.status !== "playing");
  const table = refused || query.data?.seat === null ? undefined : query.data;
  useTableReactions(stream, table);

  if (match?.kind !== "table" || match.seat === null) return {};
  if (match.status !== "playing") return table ? betweenMatches(table, match.id) : {};

  const close = () => setSheet(null);
  const opener = (name: Sheet, words: string) => (
    <Button key={name} onClick={() => setSheet(name)}>
      {words}
    </Button>
  );
  const giver = (seat: number) => {
    const name = seatName(match, seat);
    return match.seats[seat]?.away && seat !== match.seat && opener(seat, t`Give away ${name}'s seat`);
  };
  const badge = (seat: number) => {
    const { bot, away, left } = match.seats[seat] ?? {};
    const saying = saidBy(seat);
    const other = seat !== match.seat;
    return (
      <>
        {saying && <span className="bubble saying">{sayings()[saying]}</span>}
        {other && (away || left) && <span className="absence">{left ? t`Left` : t`Away`}</span>}
        {other && !bot && connected && !trouble && <Presence connected={connected.includes(seat)} />}
      </>
    );
  };
  return {
    badge,
    tools: seated && (
      <>
        {match.turn_seconds && <TimeLeft match={match} />}
        <ReactionButton to={match} kind="quiet" />
      </>
    ),
    menu: seated && (
      <>
        {mayHost(match) && opener("clock", t`Clock`)}
        {code && mayHost(match) && match.seats.map((_, seat) => giver(seat))}
        {code && guest && opener("browser", t`Change browser`)}
        {opener("leave", t`Leave for good`)}
      </>
    ),
    notice: (
      <>
        <div aria-live="polite">
          <Notice match={match} />
        </div>
        {sheet === "clock" && <ClockDialog match={match} onClose={close} />}
        {sheet === "leave" && <Leave match={match} onClose={close} />}
        {code && sheet === "browser" && <SeatLink code={code} onClose={close} />}
        {code && typeof sheet === "number" && match.seats[sheet]?.away && (
          <SeatLink code={code} away={{ seat: sheet, name: seatName(match, sheet) }} onClose={close} />
        )}
      </>
    ),
  };
}

function betweenMatches({ code, status, match_id }: Table, shown: string): Parts {
  const started = status === "playing" && match_id !== shown;
  const rematch = (
    <LinkButton href={`/t/${code}`} kind="primary">
      {started ? t`Join the rematch` : t`Rematch`}
    </LinkButton>
  );
  return {
    tools: <ReactionButton to={code} kind="quiet" />,
    notice: (
      <div aria-live="polite">
        {started && <Strip text={t`The rematch has started, and you have a seat in it.`}>{rematch}</Strip>}
      </div>
    ),
    afterwards: (
      <>
        <ReactionButton to={code} />
        {rematch}
      </>
    ),
    title: started ? t`The rematch has started` : undefined,
  };
}
