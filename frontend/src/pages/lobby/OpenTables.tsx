import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../../api/client";
import { answer } from "../../api/problem";
import { games } from "../../games/registry";
import { useOnward } from "../../lib/useOnward";
import { NameForm } from "../../lobby/NameForm";
import { Rows } from "../../lobby/rows";
import { at, gameTitle, rulesAt, type Table } from "../../lobby/tables";
import { duration } from "../../multiplayer/time";
import { Refusal } from "../../shell/states";
import type { Game } from "../../table/game";
import { Dialog } from "../../ui/Dialog";
import { Face } from "../../ui/Face";
import { Select } from "../../ui/forms";

const REFRESH_MS = 4000;

const fetchLobby = () => answer(api.GET("/api/v1/lobby"));

function rowOf(table: Table) {
  const [people, { size }] = [table.seats.filter(({ bot }) => !bot), table];
  const [count, time] = [people.length, duration(table.turn_seconds ?? 0)];
  const state = [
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
    call: table.joinable && t`Join`,
  };
}

export function OpenTables({ mine }: { mine: string[] }) {
  const { data, error } = useQuery({ queryKey: ["lobby"], queryFn: fetchLobby, refetchInterval: REFRESH_MS });
  const rows = data?.map(rowOf).filter(({ href }) => !mine.includes(href));
  return (
    <>
      <h2>{t`Open tables`}</h2>
      {!rows && <Refusal error={error} />}
      {rows?.length === 0 && (
        <p className="soft">{t`None just now. To open one, press “Play with people”.`}</p>
      )}
      {!!rows?.length && (
        <div className="open-tables">
          <Rows rows={rows} label={t`Open tables`} />
        </div>
      )}
    </>
  );
}

/** Sits at an open table, by choice one that has not started, or else opens one. */
export function PlayWithPeople({ onClose }: { onClose: () => void }) {
  const navigate = useOnward();
  const [wanted, setWanted] = useState<Game["name"] | "">("");
  async function findSeat() {
    const fitting = (await fetchLobby()).filter(
      ({ game, joinable }) => joinable && [game, ""].includes(wanted),
    );
    for (const { code } of fitting.toSorted(
      (a, b) => Number(a.status === "playing") - Number(b.status === "playing"),
    ))
      if ((await api.POST("/api/v1/tables/{code}/join", at(code))).response.ok) return code;
    const body = { game: wanted || (games[0] as Game).name, listed: true };
    return (await answer(api.POST("/api/v1/tables", { body }))).code;
  }
  return (
    <Dialog title={t`Play with people`} onClose={onClose}>
      <NameForm action={t`Find me a seat`} onNamed={async () => navigate(`/t/${await findSeat()}`)}>
        <Select
          label={t`Game`}
          value={wanted}
          onChange={setWanted}
          options={[
            { value: "" as const, label: t`Any game` },
            ...games.map(({ name, title }) => ({ value: name, label: title() })),
          ]}
        />
      </NameForm>
    </Dialog>
  );
}
