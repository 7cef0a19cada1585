import { t } from "@lingui/core/macro";
import { useEffect, useId, useState } from "react";
import { api } from "../api/client";
import type { Match } from "../api/types";
import { announce } from "../ui/Announcer";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Toggle } from "../ui/forms";
import { duration, stopwatch, useServerTime } from "./time";
import { inMatch, useAsk } from "./useAsk";

const TURN_SECONDS = [5, 15, 30, 60, 120, 300, 900, 3600, 86_400];
const HURRY_SECONDS = 10;

interface FieldProps {
  seconds: number | null;
  onChange: (seconds: number | null) => void;
}

export function ClockField({ seconds, onChange }: FieldProps) {
  const id = useId();
  const choices = [...new Set([...TURN_SECONDS, ...(seconds ? [seconds] : [])])].sort((a, b) => a - b);
  return (
    <div className="field">
      <label htmlFor={id}>{t`Time for a turn`}</label>
      <select id={id} value={seconds ?? 0} onChange={({ target }) => onChange(Number(target.value) || null)}>
        <option value={0}>{t`No clock`}</option>
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {duration(choice)}
          </option>
        ))}
      </select>
      <p className="small soft">
        {seconds
          ? t`When time runs out, the computer finishes the turn.`
          : t`Everyone takes as long as they like.`}
      </p>
    </div>
  );
}

/** The host sets, changes or pauses the clock of a match in play. */
export function ClockDialog({ match, onClose }: { match: Match; onClose: () => void }) {
  const [seconds, setSeconds] = useState(match.turn_seconds);
  const [paused, setPaused] = useState(match.clock_paused);
  const { ask, busy } = useAsk(onClose);
  const body = { turn_seconds: seconds, paused: paused && seconds !== null };
  const save = () => ask(api.PUT("/api/v1/matches/{id}/clock", { ...inMatch(match), body }));
  return (
    <Dialog
      title={t`Clock`}
      onClose={onClose}
      actions={<Button kind="primary" busy={busy} onClick={save}>{t`Set the clock`}</Button>}
    >
      <ClockField seconds={seconds} onChange={setSeconds} />
      {seconds && <Toggle label={t`Paused`} checked={paused} onChange={setPaused} />}
    </Dialog>
  );
}

export function TimeLeft({ match }: { match: Match }) {
  const { deadline, waiting_since, seat, to_act } = match;
  // The allowance for watching the last moves comes first, so the count holds still until it is over.
  const from = Math.max(useServerTime(), Date.parse(waiting_since ?? "") || 0);
  const left = deadline ? Math.max(0, Math.ceil((Date.parse(deadline) - from) / 1000)) : null;
  const hurry = left !== null && left <= HURRY_SECONDS && seat !== null && to_act.includes(seat);
  useEffect(() => {
    if (hurry) announce(t`Your time is nearly up.`);
  }, [hurry]);
  return (
    <span className="time-left" role="timer" aria-label={t`Time left`} data-hurry={hurry || undefined}>
      {match.clock_paused ? t`Paused` : stopwatch(left ?? match.turn_seconds ?? 0)}
    </span>
  );
}
