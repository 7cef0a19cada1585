import { t } from "@lingui/core/macro";
import { useEffect, useRef, useState } from "react";
import { api } from "../../../api/client";
import { LEVELS, levelName } from "../../../table/levels";
import { announce } from "../../../ui/Announcer";
import { Button } from "../../../ui/Button";
import { Face } from "../../../ui/Face";
import { Icon } from "../../../ui/Icon";
import { PersonDialog } from "../chat/Person";
import { Presence } from "../Presence";
import { may, nameAtSeat, nameOfPerson, type Table, tablePath } from "../tables";
import { useRequest } from "../useRequest";
import { refreshTable } from "../useTable";

/** Lists the seats, and lets the host fill and free them. */
export function SeatList({ table, connected }: { table: Table; connected: number[] | null }) {
  const { code, seats } = table;
  const { send, busy } = useRequest(refreshTable);
  const [chosen, setChosen] = useState<string | null>(null);
  const numbers = Array.from({ length: table.size }, (_, number) => number);
  const removeBot = (number: number) =>
    send(api.DELETE("/api/v1/tables/{code}/seats/{number}", { params: { path: { code, number } } }));
  useAnnounceSeats(seats.map(({ number }) => nameAtSeat(table, number)).join(", "));

  function chair(number: number) {
    const occupant = seats.find((seat) => seat.number === number);
    if (!occupant)
      return (
        <>
          <span className="chair-face" />
          <span className="soft chair-name">{t`Free seat`}</span>
        </>
      );
    const { id, bot, absent } = occupant;
    const name = nameAtSeat(table, number);
    const level = levelName(bot ?? "");
    const roles = [
      number === table.seat && t`You`,
      number === table.host && t`Host`,
      bot && t`Computer, ${level}`,
      absent && t`Away`,
      id && table.muted.includes(id) && t`Muted`,
    ];
    return (
      <>
        <span className="chair-face">
          <Face {...occupant} seat={number} />
          {!bot && connected && <Presence connected={connected.includes(number)} />}
        </span>
        <span className="chair-name">
          <b>{name}</b> <span className="small soft">{roles.filter(Boolean).join(" · ")}</span>
        </span>
        {bot && may(table, "remove") && (
          <Button kind="quiet" aria-label={t`Remove ${name}`} busy={busy} onClick={() => removeBot(number)}>
            <Icon name="close" />
          </Button>
        )}
        {id && id !== table.me && (
          <Button
            kind="quiet"
            aria-label={t`Options for ${name}`}
            aria-haspopup="dialog"
            onClick={() => setChosen(id)}
          >
            <Icon name="more" />
          </Button>
        )}
      </>
    );
  }

  return (
    <>
      <ol className="chairs plain-list" aria-label={t`Seats`}>
        {numbers.map((number) => (
          <li key={number}>{chair(number)}</li>
        ))}
      </ol>
      {may(table, "add_bots") && seats.length < numbers.length && (
        <fieldset className="add-bot">
          <legend className="small soft">{t`Add a computer player`}</legend>
          {LEVELS.map((level) => (
            <Button
              key={level}
              busy={busy}
              onClick={() =>
                send(api.POST("/api/v1/tables/{code}/bots", { ...tablePath(code), body: { level } }))
              }
            >
              {levelName(level)}
            </Button>
          ))}
        </fieldset>
      )}
      {chosen && seats.some(({ id }) => id === chosen) && (
        <PersonDialog
          table={table}
          id={chosen}
          name={nameOfPerson(table, chosen)}
          onClose={() => setChosen(null)}
        />
      )}
    </>
  );
}

/** Tells a screen reader who is at the table whenever that changes. */
function useAnnounceSeats(names: string) {
  const told = useRef(names);
  useEffect(() => {
    if (told.current !== names) announce(t`At the table: ${names}`);
    told.current = names;
  }, [names]);
}
