import { plural, t } from "@lingui/core/macro";
import { useEffect, useRef, useState } from "react";
import { api } from "../../api/client";
import { verbatim } from "../../lib/text";
import { at, chairName, type Table } from "../../lobby/tables";
import { Presence } from "../../multiplayer/Presence";
import { useAsk } from "../../multiplayer/useAsk";
import { refreshTable } from "../../multiplayer/useTable";
import { LEVELS, levelName } from "../../table/levels";
import { announce } from "../../ui/Announcer";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Face } from "../../ui/Face";
import { Icon } from "../../ui/Icon";

/** Every seat of the table, with the tally once there is one, and the host's ways to fill and free them. */
export function Chairs({ table, connected }: { table: Table; connected: number[] | null }) {
  const { code, seats } = table;
  const { ask, busy } = useAsk(refreshTable);
  const [doubted, setDoubted] = useState<{ number: number; name: string } | null>(null);
  const hosting = table.seat === table.host || table.host_gone;
  const numbers = Array.from({ length: table.size }, (_, number) => number);
  const remove = (number: number) =>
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
    const { bot, wins } = sitter;
    const name = chairName(table, number);
    const level = levelName(bot ?? "");
    const roles = [
      number === table.seat && t`You`,
      number === table.host && t`Host`,
      bot && t`Computer, ${level}`,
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
        {hosting && number !== table.seat && (
          <Button
            kind="quiet"
            aria-label={t`Remove ${name}`}
            busy={busy}
            onClick={() => (bot ? remove(number) : setDoubted({ number, name }))}
          >
            <Icon name="close" />
          </Button>
        )}
      </>
    );
  }

  function readmission({ id, name: given }: Table["removed"][number]) {
    const name = given ? verbatim(given) : t`a guest`;
    const readmit = () =>
      ask(api.POST("/api/v1/tables/{code}/readmit", { ...at(code), body: { player: id } }));
    return <Button key={id} kind="quiet" busy={busy} onClick={readmit}>{t`Let ${name} back in`}</Button>;
  }

  const name = doubted?.name ?? "";
  return (
    <>
      <ol className="chairs plain-list" aria-label={t`Seats`}>
        {numbers.map((number) => (
          <li key={number}>{chair(number)}</li>
        ))}
      </ol>
      {(hosting || table.anyone_may_start) && seats.length < numbers.length && (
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
      {hosting && table.removed.map(readmission)}
      {doubted && chairName(table, doubted.number) === name && (
        <Confirm
          title={t`Remove ${name}?`}
          action={t`Remove`}
          danger
          onClose={() => setDoubted(null)}
          onConfirm={() => {
            remove(doubted.number);
            setDoubted(null);
          }}
        >
          <p>
            {doubted.number === table.host
              ? t`They lose their seat and its wins, but can sit down again by the link.`
              : t`They lose their seat and its wins, and cannot sit down again unless you let them back in.`}
          </p>
        </Confirm>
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
