import { t } from "@lingui/core/macro";
import { api } from "../../api/client";
import { useHall } from "../../api/hall";
import { Toggle } from "../../ui/forms";
import { may, type Table, tablePath } from "./tables";
import { useRequest } from "./useRequest";
import { refreshTable } from "./useTable";

/** Lets the host choose who may come. */
export function AccessSwitches({ table }: { table: Table }) {
  const { send } = useRequest(refreshTable);
  const mayList = useHall()?.listing || table.listed;
  const allow = (body: { listed?: boolean; watchers_allowed?: boolean }) =>
    send(api.PATCH("/api/v1/tables/{code}/access", { ...tablePath(table.code), body }));
  if (!may(table, "set_access")) return null;
  return (
    <div className="toggles">
      <Toggle
        label={t`Let people watch`}
        checked={table.watchers_allowed}
        onChange={(watchers_allowed) => allow({ watchers_allowed })}
      />
      {table.status === "waiting" && mayList && (
        <>
          <Toggle label={t`Open to anyone`} checked={table.listed} onChange={(listed) => allow({ listed })} />
          <p className="small soft">
            {table.listed
              ? t`Closing it makes a new link. The old one then works only for those seated.`
              : t`An open table is listed under Tables. It has a clock and no messages. Newcomers see nothing from before.`}
          </p>
        </>
      )}
    </div>
  );
}
