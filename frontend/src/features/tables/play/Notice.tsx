import { t } from "@lingui/core/macro";
import { useState } from "react";
import { api } from "../../../api/client";
import { matchPath } from "../../../api/matches";
import type { Match } from "../../../api/types";
import { levelName } from "../../../table/levels";
import { Strip } from "../../../table/screen/Strip";
import { seatName } from "../../../table/seats";
import { Button, LinkButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { type Table, tablePath } from "../tables";
import { useServerTime } from "../time";
import { whyUnseated } from "../Unseated";
import { useRequest } from "../useRequest";
import { refreshTable } from "../useTable";

const isHere = (match: Match, seat: number | null) =>
  seat !== null && !match.seats[seat]?.bot && !match.seats[seat]?.away;

/** Offers an away player the way back, and offers the others a stand-in for a seat that keeps them waiting. */
export function Notice({ match }: { match: Match }) {
  const { send, busy } = useRequest();
  const own = match.seats[match.seat ?? -1];
  if (!own?.away) return <SlowSeat match={match} />;
  const deserted = !match.seats.some((_, seat) => isHere(match, seat));
  const comeBack = () => send(api.POST("/api/v1/matches/{id}/return", matchPath(match)));
  return (
    <Strip text={deserted ? t`Everyone is away, so the match waits.` : t`The computer is playing for you.`}>
      <Button kind="primary" busy={busy} onClick={comeBack}>{t`I'm back`}</Button>
    </Strip>
  );
}

export function SlowSeat({ match }: { match: Match }) {
  const overdue = useServerTime() >= Date.parse(match.stand_in_at ?? "");
  const slow = match.to_act.find((seat) => seat !== match.seat && isHere(match, seat));
  return slow !== undefined && overdue && <StandIn key={slow} match={match} seat={slow} />;
}

function StandIn({ match, seat }: { match: Match; seat: number }) {
  const [open, setOpen] = useState(false);
  const { send, busy } = useRequest(() => setOpen(false));
  const call = (until: "turn_ends" | "back") => () =>
    send(api.POST("/api/v1/matches/{id}/stand-in", { ...matchPath(match), body: { seat, until } }));
  const name = seatName(match, seat);
  const level = levelName(match.rated ? "easy" : "medium");
  return (
    <Strip text={t`Still waiting for ${name}.`}>
      <Button onClick={() => setOpen(true)}>{t`Stand in…`}</Button>
      {open && (
        <Dialog title={t`Play for ${name}?`} onClose={() => setOpen(false)}>
          <p>{t`The computer can play their cards, at ${level}. They can take them back at any time.`}</p>
          <Button busy={busy} onClick={call("turn_ends")}>{t`This turn only`}</Button>
          <Button busy={busy} onClick={call("back")}>{t`Until they are back`}</Button>
          <Button data-autofocus onClick={() => setOpen(false)}>{t`Keep waiting`}</Button>
        </Dialog>
      )}
    </Strip>
  );
}

/** Tells someone with no seat why, and offers one if there is room. */
export function Watching({ table }: { table: Table }) {
  const { send, busy } = useRequest(refreshTable);
  const queue = () => send(api.POST("/api/v1/tables/{code}/join", tablePath(table.code)));
  const why = whyUnseated(table.unseated)?.text ?? t`You are watching.`;
  return (
    <Strip text={table.queued ? t`You will take a seat at the next deal.` : why}>
      {table.joinable && !table.queued && (
        <Button kind="primary" busy={busy} onClick={queue}>{t`Take a seat`}</Button>
      )}
      {table.role === "left" && <LinkButton href="/">{t`Back to the hall`}</LinkButton>}
    </Strip>
  );
}
