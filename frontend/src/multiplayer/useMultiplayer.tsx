import "./multiplayer.css";
import { t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import { api } from "../api/client";
import type { LiveMatch } from "../api/live";
import { usePlayer } from "../api/session";
import { useStore } from "../lib/store";
import { at, isAt, type Table } from "../lobby/tables";
import { useRail } from "../table/Rail";
import { seatName } from "../table/seats";
import type { Extras } from "../table/surroundings";
import type { Slots } from "../table/TableScreen";
import { Button, LinkButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ClockDialog, TimeLeft } from "./Clock";
import { Leave } from "./Leave";
import { mayHost, Notice, Strip } from "./Notice";
import { Presence } from "./Presence";
import { CallMe, useAttention } from "./push";
import { ReactionButton, sayings, useReactions, useTableReactions } from "./reactions";
import { SeatLink } from "./SeatLink";
import { TalkPanel, useTalkStrip } from "./Talk";
import { useAsk } from "./useAsk";
import { useSeatNews } from "./useSeatNews";
import { refreshTable, useTable } from "./useTable";
import { useTalk } from "./useTalk";
import { Watchers, watcherCount } from "./Watchers";

/** A dialog by name, or the away seat that is being given to a newcomer. */
type Sheet = "clock" | "browser" | "leave" | "watchers" | "notifications" | number;

interface Parts extends Slots, Pick<Extras, "badge" | "speech"> {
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
  const { query, refused, stream } = useTable(code ?? "", !!code && seated);
  const table = refused || !query.data || !isAt(query.data) ? undefined : query.data;
  useTableReactions(stream, table);
  useAttention(match);
  const playing = match?.status === "playing";
  const talk = useTalk(stream, table);
  const reactions = !!match && seated && (playing ? match.seat !== null : table && table.seat !== null) && (
    <ReactionButton match={playing ? match : undefined} {...{ code, talk }} kind="quiet" />
  );
  const { button, strip } = useTalkStrip(talk, reactions);
  const rail = useRail();
  const talking = rail ? { tools: reactions, talk: talk && <TalkPanel talk={talk} /> } : { tools: button };

  if (match?.kind !== "table" || !code) return {};
  if (!playing) {
    const { notice, ...rest } = table ? betweenMatches(table, match.id) : ({} as Parts);
    return {
      ...rest,
      ...talking,
      notice: (
        <>
          {notice}
          {!rail && strip}
        </>
      ),
    };
  }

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
    const { bot, away } = match.seats[seat] ?? {};
    return (
      <>
        {match.turn_seconds && !bot && !away && match.to_act.includes(seat) && (
          <TimeLeft match={match} seat={seat} />
        )}
        {seat !== match.seat && !bot && connected && !trouble && (
          <Presence connected={connected.includes(seat)} />
        )}
      </>
    );
  };
  return {
    badge,
    speech: (seat) => {
      const saying = saidBy(seat);
      return saying && sayings()[saying];
    },
    ...talking,
    remark: !!table?.watcher_count && watcherCount(table),
    menu: seated && match.seat !== null && (
      <>
        {table && opener("watchers", t`Watchers`)}
        {opener("notifications", t`Notifications`)}
        {mayHost(match) && opener("clock", t`Clock`)}
        {code && mayHost(match) && match.seats.map((_, seat) => giver(seat))}
        {code && guest && opener("browser", t`Change browser`)}
        {opener("leave", t`Leave for good`)}
      </>
    ),
    notice: (
      <>
        <div aria-live="polite">
          {match.seat === null ? table && <Watching table={table} /> : <Notice match={match} />}
        </div>
        {!rail && strip}
        {table && sheet === "watchers" && (
          <Dialog title={t`Watchers`} onClose={close}>
            {!table.watcher_count && <p className="soft">{t`Nobody is watching.`}</p>}
            <Watchers table={table} />
          </Dialog>
        )}
        {sheet === "notifications" && (
          <Dialog title={t`Notifications`} onClose={close}>
            <CallMe />
          </Dialog>
        )}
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

function Watching({ table }: { table: Table }) {
  const { ask, busy } = useAsk(refreshTable);
  const queue = () => ask(api.POST("/api/v1/tables/{code}/join", at(table.code)));
  return (
    <Strip text={table.queued ? t`You will take a computer's seat at the next deal.` : t`You are watching.`}>
      {table.joinable && !table.queued && (
        <Button kind="primary" busy={busy} onClick={queue}>{t`Take a seat`}</Button>
      )}
    </Strip>
  );
}

function betweenMatches({ code, status, match_id, seat }: Table, shown: string): Parts {
  const started = status === "playing" && match_id !== shown;
  const onward = seat === null ? t`Back to the table` : started ? t`Join the rematch` : t`Rematch`;
  const rematch = (
    <LinkButton href={`/t/${code}`} kind="primary">
      {onward}
    </LinkButton>
  );
  const news =
    seat === null ? t`The rematch has started` : t`The rematch has started, and you have a seat in it.`;
  return {
    notice: <div aria-live="polite">{started && <Strip text={news}>{rematch}</Strip>}</div>,
    afterwards: (
      <>
        {seat !== null && <ReactionButton code={code} />}
        {rematch}
      </>
    ),
    title: started ? t`The rematch has started` : undefined,
  };
}
