import { t } from "@lingui/core/macro";
import { useEffect, useEffectEvent, useState } from "react";
import { api } from "../../../api/client";
import { inMatch } from "../../../api/matches";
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
import { at, chairName, type Table } from "../tables";
import { useAsk } from "../useRequest";
import type { Talk } from "./useChat";

type Reaction = Schemas["Reaction"];
type Saying = Schemas["TableReaction"]["reaction"];

const SHOWN_MS = 4000;
const hearing = new SavedStore("reactions", { muted: false });

export const sayings = (): Record<string, string> => ({
  hello: t`Hello!`,
  well_played: t`Well played!`,
  thanks: t`Thanks!`,
  oops: t`Oops!`,
  thinking: t`Thinking…`,
  good_game: t`Good game!`,
  back_soon: t`Back in five minutes`,
});

/** The reaction as a line of speech, or null if it is muted or newer than this page. */
function spoken({ seat, reaction }: Reaction, name: string, own: number | null, table: Table | undefined) {
  const [words, id] = [sayings()[reaction], table?.seats.find(({ number }) => number === seat)?.id];
  const muted = seat !== own && (hearing.get().muted || (!!id && table?.muted.includes(id)));
  return words && !muted ? t`${name}: ${words}` : null;
}

/** What each seat has just said, for a few seconds. */
export function useReactions(playback: Playback<HttpSource>, table: Table | undefined) {
  const [recent, setRecent] = useState<Reaction[]>([]);
  const hear = useEffectEvent((heard: Reaction) => {
    const { latest } = playback.get();
    const line = latest && spoken(heard, seatName(latest, heard.seat), latest.seat, table);
    if (!line) return;
    // This one is too long for a seat's bubble.
    if (heard.reaction === "back_soon") return toast(line);
    announce(line);
    setRecent((before) => [...before, heard]);
    setTimeout(() => setRecent((before) => before.filter((other) => other !== heard)), SHOWN_MS);
  });
  useEffect(() => playback.source.stream.on<Reaction>("reaction", (heard) => hear(heard)), [playback]);
  return (seat: number) => recent.findLast((heard) => heard.seat === seat)?.reaction;
}

/** Shows the reactions that come by the table, over whatever is open. */
export function useTableReactions(stream: Stream, table: Table | undefined) {
  const hear = useEffectEvent((heard: Reaction) => {
    const line =
      table &&
      spoken(heard, heard.seat === table.seat ? t`You` : chairName(table, heard.seat), table.seat, table);
    if (line) toast(line);
  });
  useEffect(() => stream.on<Reaction>("reaction", (heard) => hear(heard)), [stream]);
}

interface Props {
  /** The match, if it is in play. */
  match?: Match;
  code: string | null;
  kind?: "quiet";
  talk?: Talk;
}

export function ReactionButton({ match, code, kind, talk }: Props) {
  const [open, setOpen] = useState(false);
  const { muted } = useStore(hearing);
  const { ask } = useAsk();
  function say(reaction: Saying) {
    // A match's stream ends with the match, so between matches the table's stream carries it.
    ask(
      match
        ? api.POST("/api/v1/matches/{id}/reactions", { ...inMatch(match), body: { reaction } })
        : api.POST("/api/v1/tables/{code}/reactions", { ...at(code ?? ""), body: { reaction } }),
    );
    setOpen(false);
  }
  return (
    <>
      <Button kind={kind} aria-label={t`Say something`} onClick={() => setOpen(true)}>
        <Icon name={talk ? "smile" : "speech"} />
      </Button>
      {open && (
        <Dialog title={t`Say something`} onClose={() => setOpen(false)}>
          <div className="sayings">
            {Object.entries(sayings()).map(([saying, words]) => (
              <Button key={saying} onClick={() => say(saying as Saying)}>
                {words}
              </Button>
            ))}
          </div>
          <Toggle
            label={t`Mute everyone's reactions`}
            checked={muted}
            onChange={(muted) => hearing.update({ muted })}
          />
        </Dialog>
      )}
    </>
  );
}
