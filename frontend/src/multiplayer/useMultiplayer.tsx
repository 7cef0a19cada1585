import "./multiplayer.css";
import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import type { LiveMatch } from "../api/live";
import { usePlayer } from "../api/session";
import type { Schemas } from "../api/types";
import { useStore } from "../lib/store";
import { seatName } from "../table/seats";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { ClockDialog, TimeLeft } from "./Clock";
import { Leave } from "./Leave";
import { mayHost, Notice } from "./Notice";
import { Presence } from "./Presence";
import { Rematch } from "./Rematch";
import { ReactionsDialog, sayings, useReactions } from "./reactions";
import { SeatLink } from "./SeatLink";
import { useSeatNews } from "./useSeatNews";

/** A dialog by name, or the away seat that is being given to a newcomer. */
type Sheet = "reactions" | "clock" | "browser" | "leave" | number;

/** The parts of a live table that come with other people. A match that is not at a table has none. */
export function useMultiplayer(live: LiveMatch) {
  const { latest: match } = useStore(live.playback);
  const trouble = useStore(live.trouble);
  const guest = usePlayer()?.guest;
  const [connected, setConnected] = useState<number[] | null>(null);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const saidBy = useReactions(live);
  useSeatNews(live);
  useEffect(() => live.feed.on<Schemas["Presence"]>("presence", ({ seats }) => setConnected(seats)), [live]);

  if (match?.kind !== "table" || match.seat === null) return {};
  const code = match.origin;
  const seated = !match.seats[match.seat]?.left;
  if (match.status !== "playing") return { rematch: code && seated && <Rematch code={code} /> };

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
        <Button kind="quiet" aria-label={t`Say something`} onClick={() => setSheet("reactions")}>
          <Icon name="speech" />
        </Button>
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
        {sheet === "reactions" && <ReactionsDialog match={match} onClose={close} />}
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
