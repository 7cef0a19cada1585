import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import { useStore } from "../../../lib/store";
import { describeSeatChange, isStandInMove } from "../../../table/feedback/narration";
import type { Playback } from "../../../table/screen/playback";
import { toast } from "../../../ui/Announcer";
import { duration } from "../time";

/** Shows a toast when a seat goes away or changes hands, the computer moves for the player, or the clock will shorten. */
export function useSeatToasts(playback: Playback) {
  useEffect(() => {
    let told: number | undefined;
    return playback.subscribe(() => {
      const { match, log } = playback.get();
      if (!match || match.seq === told) return;
      for (const entry of log.filter(({ seq }) => told !== undefined && seq > told)) {
        const news = describeSeatChange(entry, match);
        const forMe =
          entry.seat === match.seat && isStandInMove(entry, match) && !match.seats[match.seat ?? -1]?.away;
        if (news) toast(news);
        else if (forMe)
          toast(
            entry.by === "clock"
              ? t`Your time ran out, so the computer moved for you.`
              : t`The computer moved for you.`,
          );
      }
      told = match.seq;
    });
  }, [playback]);

  const coming = useStore(playback).latest?.next_turn_seconds;
  useEffect(() => {
    if (!coming) return;
    const time = duration(coming);
    toast(t`From the next deal, the time for a turn is ${time}.`);
  }, [coming]);
}
