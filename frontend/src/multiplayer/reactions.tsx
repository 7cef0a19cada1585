import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import { api } from "../api/client";
import type { LiveMatch } from "../api/live";
import type { Match, Schemas } from "../api/types";
import { SavedStore, useStore } from "../lib/store";
import { seatName } from "../table/seats";
import { announce } from "../ui/Announcer";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Toggle } from "../ui/forms";
import { inMatch, useAsk } from "./useAsk";

type Reaction = Schemas["Reaction"];
type Saying = Reaction["reaction"];

const SHOWN_MS = 4000;
const hearing = new SavedStore("reactions", { muted: false });

export const sayings = (): Record<Saying, string> => ({
  hello: t`Hello!`,
  well_played: t`Well played!`,
  thanks: t`Thanks!`,
  oops: t`Oops!`,
  thinking: t`Thinking…`,
  good_game: t`Good game!`,
});

/** What each seat has just said, for a few seconds. */
export function useReactions(live: LiveMatch) {
  const [recent, setRecent] = useState<Reaction[]>([]);
  useEffect(
    () =>
      live.feed.on<Reaction>("reaction", (heard) => {
        const { latest } = live.playback.get();
        const words = sayings()[heard.reaction];
        if (!latest || !words || (hearing.get().muted && heard.seat !== latest.seat)) return;
        const name = seatName(latest, heard.seat);
        announce(t`${name}: ${words}`);
        setRecent((before) => [...before, heard]);
        setTimeout(() => setRecent((before) => before.filter((other) => other !== heard)), SHOWN_MS);
      }),
    [live],
  );
  return (seat: number) => recent.findLast((heard) => heard.seat === seat)?.reaction;
}

export function ReactionsDialog({ match, onClose }: { match: Match; onClose: () => void }) {
  const { muted } = useStore(hearing);
  const { ask } = useAsk();
  function say(reaction: Saying) {
    ask(api.POST("/api/v1/matches/{id}/reactions", { ...inMatch(match), body: { reaction } }));
    onClose();
  }
  return (
    <Dialog title={t`Say something`} onClose={onClose}>
      <div className="table-menu">
        {Object.entries(sayings()).map(([saying, words]) => (
          <Button key={saying} onClick={() => say(saying as Saying)}>
            {words}
          </Button>
        ))}
      </div>
      <Toggle label={t`Mute the others`} checked={muted} onChange={(muted) => hearing.update({ muted })} />
    </Dialog>
  );
}
