import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { fetchFrames, fetchLog } from "../../../api/matches";
import type { Entry, Match } from "../../../api/types";
import { useStore } from "../../../lib/store";
import { ErrorText } from "../../../shell/states";
import type { LoadedGame } from "../../../table/game";
import type { Playback } from "../../../table/screen/playback";
import { Strip } from "../../../table/screen/Strip";
import { isByDay } from "../../../table/timeControl";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { serverTime } from "../time";
import { recap } from "./recap";
import { useLastLook } from "./useLastLook";

const MOST_WATCHED = 150;
// Anything more recent is still on the table, or being played back.
const NEWS_AFTER_MS = 60_000;

/** Plays the match back from just before `first`, and returns the `seq` at which it will have caught up. */
async function watchFrom(playback: Playback, { id, seq }: Match, first: Entry) {
  const [start, ...frames] = await fetchFrames(id, { after: Math.max(0, first.seq - 2, seq - MOST_WATCHED) });
  if (!start) return 0;
  const log = (await fetchLog(id, start.entry.deal)).filter((entry) => entry.seq <= start.entry.seq);
  // Moves may have been made meanwhile.
  const fetched = () => (frames.at(-1) ?? start).entry.seq;
  while (fetched() < (playback.get().latest?.seq ?? 0)) {
    const more = await fetchFrames(id, { after: fetched() });
    if (!more.length) return 0;
    frames.push(...more);
  }
  playback.replay({ match: start.match, log }, frames);
  return playback.get().latest?.seq ?? 0;
}

/** Says what has happened since the player last looked, and offers to show it. Live, it waits to be asked. */
export function useCatchUp(game: LoadedGame, playback: Playback, match: Match) {
  const { missed, dismiss } = useLastLook(playback, match);
  const { latest, scoring, log } = useStore(playback);
  const [asked, setAsked] = useState<Entry[] | null>(null);
  const watching = useMutation({
    mutationFn: (first: Entry) => watchFrom(playback, latest ?? match, first),
    onSuccess: dismiss,
  });
  if (match.seq < (watching.data ?? 0))
    return {
      strip: (
        <Strip text={t`Watching what you missed.`}>
          <Button onClick={playback.flush}>{t`Skip`}</Button>
        </Strip>
      ),
    };

  const [first, last] = [missed[0], missed.at(-1)];
  if (!first || !last || scoring) return {};
  const byDay = isByDay(match.turn_seconds);
  const wasAway = Date.parse(first.at) < serverTime() - NEWS_AFTER_MS || (byDay && first.seq > 1);
  const hasMoved = log.some(({ seq, seat, move }) => seq > last.seq && seat === match.seat && move);
  const isNews = missed.some(
    ({ move, seat, by }) => move && (seat !== match.seat || by === "clock" || by === "bot"),
  );
  const lines = wasAway && isNews && (byDay || !hasMoved) ? recap(game, missed, latest ?? match) : [];
  if (!lines.length) return {};
  const title = t`Since you last looked`;
  if (!byDay && asked !== missed)
    return {
      strip: (
        <Strip text={t`Play went on while you were away.`}>
          <Button onClick={() => setAsked(missed)}>{t`Catch up`}</Button>
        </Strip>
      ),
    };
  const actions = (
    <>
      <Button busy={watching.isPending} onClick={() => watching.mutate(first)}>{t`Watch it`}</Button>
      <Button kind="primary" data-autofocus onClick={dismiss}>{t`To the table`}</Button>
    </>
  );
  return {
    dialog: (
      <Dialog title={title} onClose={dismiss} actions={actions} insistent>
        <ul className="plain-list recap">
          {lines.map((line, place) => (
            <li key={place}>{line}</li>
          ))}
        </ul>
        <ErrorText error={watching.error} />
      </Dialog>
    ),
  };
}
