import "../tables.css";
import { t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import { api } from "../../../api/client";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { may, nameOfPerson, type Table } from "../tables";
import { useRequest } from "../useRequest";
import { refreshTable } from "../useTable";

interface Props {
  table: Table;
  /** Their id at the table. */
  id: string;
  /** Their name, in case they are no longer at the table. */
  name?: string;
  className?: string;
  children?: ReactNode;
}

/** Someone at the table, as a button that offers to mute them and, for the host, to remove them. */
export function Person({ table, id, name: known, className = "", children }: Props) {
  const [open, setOpen] = useState(false);
  const name = nameOfPerson(table, id, known);
  if (id === table.me || !may(table, "talk"))
    return children && <span className={className}>{children}</span>;
  const muted = table.muted.includes(id);
  return (
    <>
      <button
        type="button"
        className={`person ${className}`}
        aria-haspopup="dialog"
        aria-label={muted ? t`${name}, muted` : name}
        onClick={() => setOpen(true)}
      >
        {children}
        {muted && <Icon name="muted" />}
      </button>
      {open && <PersonDialog {...{ table, id, name }} onClose={() => setOpen(false)} />}
    </>
  );
}

export function PersonDialog({
  table,
  id,
  name,
  onClose,
}: Required<Pick<Props, "table" | "id" | "name">> & { onClose: () => void }) {
  const { send, busy } = useRequest(() => refreshTable().then(onClose));
  const [{ code }, seat] = [table, table.seats.find((each) => each.id === id)];
  const params = { path: { code, id } };
  const muted = table.muted.includes(id);
  const route = "/api/v1/tables/{code}/mutes/{id}";
  const mute = () => send(muted ? api.DELETE(route, { params }) : api.PUT(route, { params }));
  const free = (bar: boolean) =>
    api.DELETE("/api/v1/tables/{code}/seats/{number}", {
      params: { path: { code, number: seat?.number ?? -1 }, query: { bar } },
    });
  const remove = () =>
    send(seat ? free(true) : api.DELETE("/api/v1/tables/{code}/watchers/{id}", { params }));
  const inPlay = !!seat && table.status === "playing";
  const mayFree = seat && !inPlay && may(table, seat.absent ? "free_absent_seat" : "remove");
  const mayRemove = may(table, "remove") && !inPlay && !table.removed.some((each) => each.id === id);
  return (
    <Dialog title={name} onClose={onClose}>
      <Action
        action={
          muted ? t({ message: "Unmute", context: "a person" }) : t({ message: "Mute", context: "a person" })
        }
        busy={busy}
        onClick={mute}
      >
        {muted
          ? t`You will see their messages and reactions again.`
          : t`Hides their messages and reactions from you. They are not told.`}
      </Action>
      {mayFree && (
        <Action action={t`Free the seat`} busy={busy} onClick={() => send(free(false))}>
          {t`They keep their wins, and can sit down again.`}
        </Action>
      )}
      {mayRemove && (
        <Action action={t`Remove`} kind="danger" busy={busy} onClick={remove}>
          {t`They cannot come back unless you let them.`}{" "}
          {!table.listed && t`The table gets a new link, and the old one works only for those who are here.`}
        </Action>
      )}
    </Dialog>
  );
}

function Action({ action, children, ...button }: { action: string } & Parameters<typeof Button>[0]) {
  return (
    <div className="person-choice">
      <Button {...button}>{action}</Button>
      <p className="small soft">{children}</p>
    </div>
  );
}
