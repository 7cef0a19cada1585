import { plural, t } from "@lingui/core/macro";
import { useEffect, useRef, useState } from "react";
import { api } from "../../../api/client";
import { LEVELS, levelName } from "../../../table/levels";
import { announce } from "../../../ui/Announcer";
import { Button } from "../../../ui/Button";
import { Face } from "../../../ui/Face";
import { Icon } from "../../../ui/Icon";
import { PersonDialog } from "../chat/Person";
import { Presence } from "../Presence";
import { at, chairName, may, personAt, type Table } from "../tables";
import { useAsk } from "../useRequest";
import { refreshTable } from "../useTable";

/** Every seat of the table, with the tally once there is one, and the host's ways to fill and free them. */
export function Chairs({ table, connected }: { table: Table; connected: number[] | null }) {
  const { code, seats } = table;
  const { ask, busy } = useAsk(refreshTable);
  const [chosen, setChosen] = useState<string | null>(null);
  const numbers = Array.from({ length: table.size }, (_, number) => number);
  const removeBot = (number: number) =>
    ask(api.DELETE("/api/v1/tables/{code}/seats/{number}", { params: { path: { code, number } } }));
  useRollCall(seats.map(({ number }) => chairName(table, number)).join(", "));

  function chair(number: number) {
    const sitter = seats.find((seat) => seat.number === number);
    if (!sitter)
      return (
        <>
          <span className="chair-face" />
          <span className="soft chair-name">{t`Free seat`}</span>
        </>
      );
    const { id, bot, wins, absent } = sitter;
    const name = chairName(table, number);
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
          <Face {...sitter} seat={number} />
          {!bot && connected && <Presence connected={connected.includes(number)} />}
        </span>
        <span className="chair-name">
          <b>{name}</b> <span className="small soft">{roles.filter(Boolean).join(" · ")}</span>
        </span>
        {table.matches_played > 0 && (
          <span className="badge">{plural(wins, { one: "# win", other: "# wins" })}</span>
        )}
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
              onClick={() => ask(api.POST("/api/v1/tables/{code}/bots", { ...at(code), body: { level } }))}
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
          name={personAt(table, chosen)}
          onClose={() => setChosen(null)}
        />
      )}
    </>
  );
}

/** Tells a screen reader who is at the table whenever that changes. */
function useRollCall(names: string) {
  const told = useRef(names);
  useEffect(() => {
    if (told.current !== names) announce(t`At the table: ${names}`);
    told.current = names;
  }, [names]);
}
