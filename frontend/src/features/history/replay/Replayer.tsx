import { latestNews } from "../../../table/feedback/narration";
import "./replay.css";
import { t } from "@lingui/core/macro";
import { useEffect, useState } from "react";
import type { Entry } from "../../../api/types";
import { useStore } from "../../../lib/store";
import type { ReplaySource } from "../../../sources/replay";
import { beat } from "../../../table/feedback/pace";
import type { LoadedGame } from "../../../table/game";
import { StudyTable } from "../../../table/screen/StudyTable";
import type { Slots } from "../../../table/screen/TableScreen";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";

// A replay must be slow enough to watch, even at the instant speed.
const QUICKEST_BEAT_MS = 150;
const BEATS_AT_A_DEALS_END = 4;

interface Props extends Omit<Slots, "footer"> {
  game: LoadedGame;
  source: ReplaySource;
  /** Called when a deal cannot be loaded. */
  onError: (error: unknown) => void;
}

/** The real table, read-only, with controls to step, play and scrub. */
export function Replayer({ game, source, onError, ...slots }: Props) {
  const { frames, index, match, log } = useStore(source);
  const deals = source.finished.deal;
  const openDeal = (deal: number, at: "start" | "end") => source.openDeal(deal, at).catch(onError);
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const last = frames.length - 1;
  const atStart = index === 0 && match.deal === 1;
  const atEnd = index === last && match.deal === deals;
  const playing = wantsToPlay && !atEnd;

  function forward() {
    if (index < last) source.seek(index + 1);
    else if (!atEnd) openDeal(match.deal + 1, "start");
  }
  function back() {
    if (index > 0) source.seek(index - 1);
    else if (!atStart) openDeal(match.deal - 1, "end");
  }
  function byHand(step: () => void) {
    setWantsToPlay(false);
    step();
  }
  function playOrPause() {
    if (atEnd) openDeal(1, "start");
    setWantsToPlay(!playing);
  }

  useEffect(() => {
    if (!playing) return;
    const beats = index === last ? BEATS_AT_A_DEALS_END : game.cue(log[index] as Entry)[0];
    const timer = setTimeout(forward, beats * Math.max(beat(), QUICKEST_BEAT_MS));
    return () => clearTimeout(timer);
  });

  useEffect(() => {
    const hear = (event: KeyboardEvent) => {
      const step = { ArrowLeft: back, ArrowRight: forward }[event.key];
      const taken = event.defaultPrevented || event.altKey || event.metaKey;
      if (step && !taken && !(event.target as Element).closest("input, select, dialog")) byHand(step);
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  });

  const footer = (
    <div className="replay-foot">
      <p role="status" className="visually-hidden">
        {latestNews(game, match, log)}
      </p>
      <Button aria-label={t`Step back`} idle={atStart} onClick={() => byHand(back)}>
        <Icon name="back" />
      </Button>
      <Button kind="primary" aria-label={playing ? t`Pause` : t`Play back`} onClick={playOrPause}>
        <Icon name={playing ? "pause" : "play"} />
      </Button>
      <Button aria-label={t`Step forward`} idle={atEnd} onClick={() => byHand(forward)}>
        <Icon name="forward" />
      </Button>
      <input
        type="range"
        aria-label={t`Moment in the deal`}
        max={last}
        value={index}
        onChange={(event) => byHand(() => source.seek(Number(event.target.value)))}
      />
      <select
        aria-label={t`Jump to a deal`}
        value={match.deal}
        onChange={(event) => openDeal(Number(event.target.value), "start")}
      >
        {Array.from({ length: deals }, (_, before) => before + 1).map((deal) => (
          <option key={deal} value={deal}>
            {deal} / {deals}
          </option>
        ))}
      </select>
    </div>
  );
  return <StudyTable {...slots} {...{ game, source, footer }} />;
}
