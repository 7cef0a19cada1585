import { t } from "@lingui/core/macro";
import { type CSSProperties, useEffect, useState } from "react";
import { api } from "../../api/client";
import { matchPath } from "../../api/matches";
import type { Match } from "../../api/types";
import { DAY_SECONDS, isByDay } from "../../table/timeControl";
import { announce } from "../../ui/Announcer";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Choice, Select, Toggle } from "../../ui/forms";
import { duration, roughly, stopwatch, useServerTime } from "./time";
import { useRequest } from "./useRequest";

const BY_THE_DAY = [1, 3, 7].map((days) => days * DAY_SECONDS);
const TURN_SECONDS = [5, 15, 30, 60, 120, 300, 900, 3600, ...BY_THE_DAY];
const HURRY_SECONDS = 10;

interface FieldProps {
  seconds: number | null;
  /** The clock cannot be turned off. */
  required?: boolean;
  /** Only clocks of the same pace, live or by the day, are offered. */
  samePace?: boolean;
  onChange: (seconds: number | null) => void;
}

export function ClockField({ seconds, required, samePace, onChange }: FieldProps) {
  const choices = [...new Set([...TURN_SECONDS, ...(seconds ? [seconds] : [])])].sort((a, b) => a - b);
  return (
    <Select
      label={t`Time for a turn`}
      value={seconds ?? 0}
      options={[
        ...(required ? [] : [{ value: 0, label: t`No clock` }]),
        ...choices.map((value) => ({ value, label: duration(value) })),
      ].filter(({ value }) => !samePace || isByDay(value) === isByDay(seconds))}
      hint={
        isByDay(seconds)
          ? byDayHint()
          : seconds
            ? t`When time runs out, the computer finishes the turn.`
            : t`Everyone takes as long as they like.`
      }
      onChange={(chosen) => onChange(chosen || null)}
    />
  );
}

const byDayHint = () =>
  t`By the day: everyone moves when it suits them, and can be told when it is their turn.`;

/** Chooses between a live table, with no clock yet, and one by the day. */
export function PaceChoice({ seconds, onChange }: FieldProps) {
  return (
    <Choice
      label={t`Time for a turn`}
      value={seconds}
      options={[
        { value: null, label: t`Live` },
        ...BY_THE_DAY.map((value) => ({ value, label: duration(value) })),
      ]}
      hint={seconds ? byDayHint() : undefined}
      onChange={onChange}
    />
  );
}

interface Props {
  match: Match;
  listed: boolean;
  onClose: () => void;
}

/** The host sets, changes or pauses the clock of a match in play. */
export function ClockDialog({ match, listed, onClose }: Props) {
  const [seconds, setSeconds] = useState(match.next_turn_seconds ?? match.turn_seconds);
  const [paused, setPaused] = useState(match.clock_paused);
  const { send, busy } = useRequest(onClose);
  const samePace = match.role !== "host" || ((listed || match.rated) && !isByDay(match.turn_seconds));
  const body = { turn_seconds: seconds, paused: paused && seconds !== null };
  const save = () => send(api.PUT("/api/v1/matches/{id}/clock", { ...matchPath(match), body }));
  return (
    <Dialog
      title={t`Clock`}
      onClose={onClose}
      actions={<Button kind="primary" busy={busy} onClick={save}>{t`Set the clock`}</Button>}
    >
      <ClockField seconds={seconds} samePace={samePace} required={listed} onChange={setSeconds} />
      {seconds && seconds < (match.turn_seconds ?? Infinity) && (
        <p role="status">{t`It starts with the next deal.`}</p>
      )}
      {seconds && match.turn_seconds && !listed && (
        <Toggle label={t`Paused`} checked={paused} onChange={setPaused} />
      )}
    </Dialog>
  );
}

/** An awaited seat's clock: a ring round its face that runs down, and the time in figures. */
export function TimeLeft({ match, seat }: { match: Match; seat: number }) {
  const { deadline, waiting_since } = match;
  // The server allows time for watching the last moves, so the countdown starts only after that.
  const from = Math.max(useServerTime(), Date.parse(waiting_since ?? "") || 0);
  const left = deadline ? Math.max(0, Math.ceil((Date.parse(deadline) - from) / 1000)) : null;
  const hurry = left !== null && left <= HURRY_SECONDS && seat === match.seat;
  const whole = (Date.parse(deadline ?? "") - Date.parse(waiting_since ?? "")) / 1000;
  const style = { "--left": left === null ? 1 : left / whole } as CSSProperties;
  const seconds = left ?? match.turn_seconds ?? 0;
  useEffect(() => {
    if (hurry) announce(t`Your time is nearly up.`);
  }, [hurry]);
  return (
    <span
      className="time-left"
      role="timer"
      aria-label={t`Time left`}
      data-long={seconds > 3600 || undefined}
      data-hurry={hurry || undefined}
      style={style}
    >
      <span>
        {match.clock_paused ? t`Paused` : seconds > 3600 ? roughly(seconds, "narrow") : stopwatch(seconds)}
      </span>
    </span>
  );
}
