import "./replay.css";
import { t } from "@lingui/core/macro";
import { useEffect, useMemo, useState } from "react";
import type { Frame, Match } from "../../../api/types";
import { useGame } from "../../../games/registry";
import { narrate } from "../../../table/feedback/narration";
import { beat } from "../../../table/feedback/pace";
import { staged } from "../../../table/game";
import { type Slots, TableScreen } from "../../../table/screen/TableScreen";
import { asOf } from "../../../table/seats";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";

// Even at the instant speed, a replay is there to be watched.
const QUICKEST_BEAT_MS = 150;
const BEATS_AT_A_DEALS_END = 4;

interface Props extends Omit<Slots, "footer"> {
  /** One deal's frames, of which there is at least one. */
  frames: Frame[];
  index: number;
  deals: number;
  /** As the match ended. */
  seats: Match["seats"];
  onSeek: (index: number) => void;
  onDeal: (deal: number, at: "start" | "end") => void;
}

/** The real table, read-only, with controls to step, play and scrub. Its owner says which frame it shows. */
export function Replayer({ frames, index, deals, seats, onSeek, onDeal, ...slots }: Props) {
  const { entry, match: played } = frames[index] as Frame;
  const game = useGame(played.game);
  const [match, hands] = useMemo(() => {
    const shown = frames.slice(0, index + 1);
    const then = shown.reduce<Match | null>((before, frame) => staged(game, before, frame), null) as Match;
    // While a move waits to be announced, the hands are those of the last frame with as many cards.
    const dealt = shown.findLast(({ match }) => match.view.hand_sizes.join() === then.view.hand_sizes.join());
    return [asOf({ ...then, seats }, then.seq), (dealt ?? shown.at(-1))?.hands] as const;
  }, [frames, index, seats]);
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const last = frames.length - 1;
  const atStart = index === 0 && match.deal === 1;
  const atEnd = index === last && match.deal === deals;
  const playing = wantsToPlay && !atEnd;

  function forward() {
    if (index < last) onSeek(index + 1);
    else if (!atEnd) onDeal(match.deal + 1, "start");
  }
  function back() {
    if (index > 0) onSeek(index - 1);
    else if (!atStart) onDeal(match.deal - 1, "end");
  }
  function byHand(step: () => void) {
    setWantsToPlay(false);
    step();
  }
  function playOrPause() {
    if (atEnd) onDeal(1, "start");
    setWantsToPlay(!playing);
  }

  useEffect(() => {
    if (!playing) return;
    const beats = index === last ? BEATS_AT_A_DEALS_END : game.cue(entry)[0];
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

  const log = frames.slice(0, index + 1).map((frame) => frame.entry);
  const result = match.results.find(({ deal }) => deal === match.deal);
  const told = log.findLast((each) => narrate(game, each, match));
  const sentence = result ? game.ending(result, match) : told && narrate(game, told, match);
  const footer = (
    <div className="replay-foot">
      <p role="status" className="visually-hidden">
        {sentence}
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
        onChange={(event) => byHand(() => onSeek(Number(event.target.value)))}
      />
      <select
        aria-label={t`Jump to a deal`}
        value={match.deal}
        onChange={(event) => onDeal(Number(event.target.value), "start")}
      >
        {Array.from({ length: deals }, (_, before) => before + 1).map((deal) => (
          <option key={deal} value={deal}>
            {deal} / {deals}
          </option>
        ))}
      </select>
    </div>
  );
  return <TableScreen {...slots} game={game} match={match} log={log} hands={hands} footer={footer} />;
}
