import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import { games } from "../../games/registry";
import { useLateNavigate } from "../../lib/useLateNavigate";
import { ErrorText } from "../../shell/states";
import type { Game } from "../../table/game";
import { Dialog } from "../../ui/Dialog";
import { Face } from "../../ui/Face";
import { Select } from "../../ui/forms";
import { Rows } from "../../ui/Rows";
import { Headcount, useHeadcount } from "./Headcount";
import { NameForm } from "./NameForm";
import { gameTitle, rulesAt, type Table } from "./tables";
import { duration } from "./time";

const REFRESH_MS = 4000;

const fetchLobby = () => unwrap(api.GET("/api/v1/lobby"));

function rowOf(table: Table) {
  const [people, { size }] = [table.seats.filter(({ bot }) => !bot), table];
  const [count, time] = [people.length, duration(table.turn_seconds ?? 0)];
  const state = [
    table.queued && t`You are next for a seat`,
    table.unseated === "left" && t`You left`,
    table.status === "playing" && t`In play`,
    t`${count} of ${size} seats`,
    rulesAt(table),
    t`${time} a turn`,
  ];
  return {
    href: `/t/${table.code}`,
    picture: <Face {...people[0]} />,
    title: gameTitle(table),
    text: state.filter(Boolean).join(" · "),
    call: table.joinable && !table.queued && t`Join`,
  };
}

export function OpenTables() {
  const { data, error } = useQuery({
    queryKey: ["lobby"],
    queryFn: fetchLobby,
    refetchInterval: REFRESH_MS,
    gcTime: 0,
  });
  // The player's own tables are listed above these.
  const rows = data?.filter(({ seat, role }) => seat === null && role !== "host").map(rowOf);
  return (
    <>
      <h2>{t`Open tables`}</h2>
      {!rows && <ErrorText error={error} />}
      {rows?.length === 0 && (
        <p className="soft">{t`None just now. To start one, press “Play with people”.`}</p>
      )}
      {!!rows?.length && (
        <div className="open-tables">
          <Rows rows={rows} label={t`Open tables`} />
        </div>
      )}
    </>
  );
}

/** The server seats the player at an open table, or opens one. */
export function PlayWithPeople({ onClose }: { onClose: () => void }) {
  const navigate = useLateNavigate();
  const [wanted, setWanted] = useState<Game["name"] | null>(null);
  const waiting = useHeadcount()?.waiting ?? {};
  const findSeat = () => unwrap(api.POST("/api/v1/lobby/join", { body: { game: wanted } }));
  function label({ name, title }: Game) {
    const [game, count] = [title(), waiting[name]];
    return count ? t`${game} (${count} waiting)` : game;
  }
  return (
    <Dialog title={t`Play with people`} onClose={onClose}>
      <NameForm action={t`Find me a seat`} onNamed={async () => navigate(`/t/${(await findSeat()).code}`)}>
        <Headcount />
        <Select
          label={t`Game`}
          value={wanted}
          onChange={setWanted}
          options={[
            { value: null, label: t`Any game` },
            ...games.map((game) => ({ value: game.name, label: label(game) })),
          ]}
        />
      </NameForm>
    </Dialog>
  );
}
