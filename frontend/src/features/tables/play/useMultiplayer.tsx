import "../tables.css";
import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { usePlayer } from "../../../api/session";
import type { Match } from "../../../api/types";
import { useGame } from "../../../games/registry";
import { useStore } from "../../../lib/store";
import { verbatim } from "../../../lib/text";
import type { HttpSource } from "../../../sources/http";
import { playSound, resumeAudio } from "../../../table/feedback/sounds";
import type { SeatExtras } from "../../../table/kit/context";
import type { Playback } from "../../../table/screen/playback";
import { useRail } from "../../../table/screen/Rail";
import type { Slots } from "../../../table/screen/TableScreen";
import { seatName } from "../../../table/seats";
import { isByDay } from "../../../table/timeControl";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { ClockDialog, TimeLeft } from "../Clock";
import { ChatPanel, useChatStrip } from "../chat/Chat";
import { PeopleDialog, watcherCount } from "../chat/People";
import { Person } from "../chat/Person";
import { ReactionButton, reactionTexts, useReactions, useTableReactions } from "../chat/reactions";
import { useChat } from "../chat/useChat";
import { KeepSeat, NotificationOffer, NotificationsDialog } from "../offers";
import { Presence } from "../Presence";
import { SeatLink } from "../SeatLink";
import { Seasons } from "../seasons/Seasons";
import { may } from "../tables";
import { useTable } from "../useTable";
import { type Afterwards, afterMatch } from "./afterMatch";
import { Leave } from "./Leave";
import { NextTable } from "./NextTable";
import { Notice, SlowSeat, Watching } from "./Notice";
import { useCatchUp } from "./useCatchUp";
import { useOrders } from "./useOrders";
import { useSeatToasts } from "./useSeatToasts";

/** A dialog by name, or the away seat that is being given to a newcomer. */
type DialogName = "clock" | "browser" | "leave" | "people" | "notifications" | "seasons" | number;

interface Parts extends Slots, SeatExtras {
  afterwards?: Afterwards;
  title?: string;
  orders?: ReturnType<typeof useOrders>;
}

/** Returns the parts of a live table that are about other people. Alone, there is only the leaving of a rated match. */
export function useMultiplayer(playback: Playback<HttpSource>): Parts {
  const { latest: match, error } = useStore(playback);
  const guest = usePlayer()?.guest;
  const connected = useStore(playback.source.connected);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  useSeatToasts(playback);
  const code = match?.kind === "table" ? match.origin : null;
  const { query, refused, stream } = useTable(code ?? "", !!code);
  const table = refused ? undefined : query.data;
  const saidBy = useReactions(playback, table);
  useTableReactions(stream, table);
  const shown = playback.get().match as Match;
  const game = useGame(shown.game);
  const catchUp = useCatchUp(game, playback, shown);
  const orders = useOrders(game, playback, shown);
  const playing = match?.status === "playing";
  const unseen = useUnseenStart(playing && !!code);
  const chat = useChat(stream, table);
  const reactions = !!match && (playing ? match.seat !== null : table && table.seat !== null) && (
    <ReactionButton match={playing ? match : undefined} {...{ code, chat }} kind="quiet" />
  );
  const { button, strip } = useChatStrip(chat, reactions);
  const rail = useRail();
  const chatSlots = rail ? { tools: reactions, chat: chat && <ChatPanel chat={chat} /> } : { tools: button };

  const close = () => setDialog(null);
  const opener = (name: DialogName, words: string) => (
    <Button key={name} onClick={() => setDialog(name)}>
      {words}
    </Button>
  );
  if (playing && match.kind === "solo" && match.rated && match.seat !== null)
    return {
      menu: opener("leave", t`Leave for good`),
      notice: dialog === "leave" && <Leave match={match} onClose={close} />,
    };
  if (match?.kind !== "table" || !code) return {};
  if (!playing) {
    const { title, ...afterwards } = table && may(table, "watch") ? afterMatch(table, match.id) : {};
    const panel = chat && <ChatPanel chat={chat} />;
    return { ...chatSlots, notice: !rail && strip, title, afterwards: { ...afterwards, chat: panel } };
  }

  const giver = (seat: number) => {
    const name = seatName(match, seat);
    return match.seats[seat]?.away && seat !== match.seat && opener(seat, t`Give away ${name}'s seat`);
  };
  const badge = (seat: number) => {
    const { bot, away } = match.seats[seat] ?? {};
    const id = table?.seats.find(({ number }) => number === seat)?.id;
    return (
      <>
        {table && id && <Person table={table} id={id} className="person-face" />}
        {match.turn_seconds && !bot && !away && match.to_act.includes(seat) && (
          <TimeLeft match={match} seat={seat} />
        )}
        {seat !== match.seat && !bot && connected && !error && (
          <Presence connected={connected.includes(seat)} />
        )}
      </>
    );
  };
  const byDay = isByDay(match.turn_seconds);
  // Someone who is away is offered only the way back.
  const isResting =
    byDay && match.seat !== null && !match.seats[match.seat]?.away && !match.to_act.includes(match.seat);
  return {
    orders,
    badge,
    speech: (seat) => {
      const saying = saidBy(seat);
      return saying && reactionTexts()[saying];
    },
    ...chatSlots,
    remark: table?.watcher_count ? watcherCount(table) : !!table?.name && verbatim(table.name),
    title: unseen ? t`The match has started` : undefined,
    menu: (
      <>
        {table && may(table, "watch") && opener("people", t`People`)}
        {table && may(table, "look_back") && table.matches_played > 0 && opener("seasons", t`Seasons`)}
        {table && may(table, "set_clock") && opener("clock", t`Clock`)}
        {table &&
          may(table, "give_seat") &&
          !table.listed &&
          !match.rated &&
          match.seats.map((_, seat) => giver(seat))}
        {match.seat !== null && (
          <>
            {opener("notifications", t`Notifications`)}
            {guest && opener("browser", t`Change browser`)}
            {opener("leave", t`Leave for good`)}
          </>
        )}
      </>
    ),
    notice: (
      <>
        <div aria-live="polite">
          {match.seat === null ? table && <Watching table={table} /> : <Notice match={match} />}
          {match.seat === null && match.role === "host" && <SlowSeat match={match} />}
          {catchUp.strip ??
            (isResting && (
              <NextTable match={match}>
                <NotificationOffer code={code}>
                  <KeepSeat {...{ code, byDay }} />
                </NotificationOffer>
              </NextTable>
            ))}
        </div>
        {catchUp.dialog}
        {!rail && strip}
        {table && dialog === "people" && <PeopleDialog table={table} onClose={close} />}
        {dialog === "notifications" && <NotificationsDialog byDay={byDay} onClose={close} />}
        {table && dialog === "seasons" && (
          <Dialog title={t`Seasons`} onClose={close}>
            <Seasons table={table} />
          </Dialog>
        )}
        {dialog === "clock" && <ClockDialog match={match} listed={!!table?.listed} onClose={close} />}
        {dialog === "leave" && <Leave match={match} onClose={close} />}
        {code && dialog === "browser" && <SeatLink {...{ code, byDay }} onClose={close} />}
        {code && typeof dialog === "number" && match.seats[dialog]?.away && (
          <SeatLink code={code} away={{ seat: dialog, name: seatName(match, dialog) }} onClose={close} />
        )}
      </>
    ),
  };
}

/** Returns whether the match opened in a hidden tab and has not been looked at yet. If so, it chimes. */
function useUnseenStart(playing: boolean) {
  const [unseen, setUnseen] = useState(() => document.hidden);
  useEffect(() => {
    if (!(unseen && playing)) return;
    resumeAudio();
    playSound("chime");
    const watching = new AbortController();
    document.addEventListener("visibilitychange", () => setUnseen(false), { signal: watching.signal });
    return () => watching.abort();
  }, [unseen, playing]);
  return unseen;
}
