import { plural, t } from "@lingui/core/macro";
import { api } from "../../../api/client";
import { Button } from "../../../ui/Button";
import { CopyField } from "../../../ui/CopyField";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { AccessSwitches } from "../AccessSwitches";
import { may, nameOfPerson, type Table, tablePath } from "../tables";
import { useRequest } from "../useRequest";
import { refreshTable } from "../useTable";
import { Person } from "./Person";

export const watcherCount = ({ watcher_count: count }: Table) => plural(count, { other: "# watching" });

/** Lists the other players and the watchers during a match. */
export function PeopleDialog({ table, onClose }: { table: Table; onClose: () => void }) {
  const players = table.seats.flatMap(({ id }) => (id && id !== table.me ? id : []));
  return (
    <Dialog title={t`People`} onClose={onClose}>
      <Names table={table} ids={players} heading={t`Players`} />
      <Watchers table={table} />
      <AccessSwitches table={table} />
      <CopyField label={t`Invite link`} value={table.invite_url} />
    </Dialog>
  );
}

interface Props {
  table: Table;
  ids: string[];
  heading: string;
  label?: string;
}

function Names({ table, ids, heading, label }: Props) {
  if (!ids.length) return null;
  return (
    <div>
      <p className="small soft">{heading}</p>
      <ul className="plain-list row" aria-label={label ?? heading}>
        {ids.map((id) => (
          <li key={id}>
            <Person table={table} id={id} className={id === table.me ? "" : "button plain"}>
              {id === table.me ? t`You` : nameOfPerson(table, id)}
              {id !== table.me && <Icon name="more" />}
            </Person>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Lists the watchers. The host also sees who was removed. */
export function Watchers({ table }: { table: Table }) {
  const { send, busy } = useRequest(refreshTable);
  const { code } = table;

  function readmission({ id }: Table["removed"][number]) {
    const name = nameOfPerson(table, id);
    const readmit = () =>
      send(api.POST("/api/v1/tables/{code}/readmit", { ...tablePath(code), body: { player: id } }));
    return <Button key={id} busy={busy} onClick={readmit}>{t`Let ${name} back in`}</Button>;
  }

  return (
    <>
      <Names
        table={table}
        ids={table.watchers.map(({ id }) => id)}
        heading={watcherCount(table)}
        label={t`Watchers`}
      />
      {may(table, "remove") && table.removed.map(readmission)}
    </>
  );
}
