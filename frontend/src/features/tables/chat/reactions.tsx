import { t } from "@lingui/core/macro";
import { useEffect, useEffectEvent, useState } from "react";
import { api } from "../../../api/client";
import { matchPath } from "../../../api/matches";
import type { Stream } from "../../../api/stream";
import type { Match, Schemas } from "../../../api/types";
import { SavedStore, useStore } from "../../../lib/store";
import type { HttpSource } from "../../../sources/http";
import type { Playback } from "../../../table/screen/playback";
import { seatName } from "../../../table/seats";
import { announce, toast } from "../../../ui/Announcer";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Toggle } from "../../../ui/forms";
import { Icon } from "../../../ui/Icon";
import { nameAtSeat, type Table, tablePath } from "../tables";
import { useRequest } from "../useRequest";
import type { Chat } from "./useChat";

type Reaction = Schemas["Reaction"];
type Saying = Schemas["TableReaction"]["reaction"];

const SHOWN_MS = 4000;
const reactionSettings = new SavedStore("reactions", { muted: false });

export const reactionTexts = (): Record<string, string> => ({
  hello: t`Hello!`,
  well_played: t`Well played!`,
  thanks: t`Thanks!`,
  oops: t`Oops!`,
  thinking: t`Thinking…`,
  good_game: t`Good game!`,
  back_soon: t`Back in five minutes`,
});

/** The reaction as a line of speech, or null if it is muted or newer than this page. */
function reactionLine(
  { seat, reaction }: Reaction,
  name: string,
  own: number | null,
  table: Table | undefined,
) {
  const [words, id] = [reactionTexts()[reaction], table?.seats.find(({ number }) => number === seat)?.id];
  const muted = seat !== own && (reactionSettings.get().muted || (!!id && table?.muted.includes(id)));
  return words && !muted ? t`${name}: ${words}` : null;
}

/** Returns a function that gives the reaction that a seat has made in the last few seconds. */
export function useReactions(playback: Playback<HttpSource>, table: Table | undefined) {
  const [recent, setRecent] = useState<Reaction[]>([]);
  const hear = useEffectEvent((received: Reaction) => {
    const { latest } = playback.get();
    const line = latest && reactionLine(received, seatName(latest, received.seat), latest.seat, table);
    if (!line) return;
    // This one is too long for a seat's bubble.
    if (received.reaction === "back_soon") return toast(line);
    announce(line);
    setRecent((before) => [...before, received]);
    setTimeout(() => setRecent((before) => before.filter((other) => other !== received)), SHOWN_MS);
  });
  useEffect(() => playback.source.stream.on<Reaction>("reaction", (received) => hear(received)), [playback]);
  return (seat: number) => recent.findLast((received) => received.seat === seat)?.reaction;
}

/** Shows the reactions that come on the table's stream as toasts, above any open dialog. */
export function useTableReactions(stream: Stream, table: Table | undefined) {
  const hear = useEffectEvent((received: Reaction) => {
    const line =
      table &&
      reactionLine(
        received,
        received.seat === table.seat ? t`You` : nameAtSeat(table, received.seat),
        table.seat,
        table,
      );
    if (line) toast(line);
  });
  useEffect(() => stream.on<Reaction>("reaction", (received) => hear(received)), [stream]);
}

interface Props {
  /** The match, if it is in play. */
  match?: Match;
  code: string | null;
  kind?: "quiet";
  chat?: Chat;
}

export function ReactionButton({ match, code, kind, chat }: Props) {
  const [open, setOpen] = useState(false);
  const { muted } = useStore(reactionSettings);
  const { send } = useRequest();
  function say(reaction: Saying) {
    // A match's stream ends with the match, so between matches the table's stream carries it.
    send(
      match
        ? api.POST("/api/v1/matches/{id}/reactions", { ...matchPath(match), body: { reaction } })
        : api.POST("/api/v1/tables/{code}/reactions", { ...tablePath(code ?? ""), body: { reaction } }),
    );
    setOpen(false);
  }
  return (
    <>
      <Button kind={kind} aria-label={t`Say something`} onClick={() => setOpen(true)}>
        <Icon name={chat ? "smile" : "speech"} />
      </Button>
      {open && (
        <Dialog title={t`Say something`} onClose={() => setOpen(false)}>
          <div className="sayings">
            {Object.entries(reactionTexts()).map(([saying, words]) => (
              <Button key={saying} onClick={() => say(saying as Saying)}>
                {words}
              </Button>
            ))}
          </div>
          <Toggle
            label={t`Mute everyone's reactions`}
            checked={muted}
            onChange={(muted) => reactionSettings.update({ muted })}
          />
        </Dialog>
      )}
    </>
  );
}
