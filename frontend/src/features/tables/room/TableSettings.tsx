import { t } from "@lingui/core/macro";
import { useState } from "react";
import { api } from "../../../api/client";
import { AccessSwitches } from "../AccessSwitches";
import { ClockField } from "../Clock";
import { may, type Table, tablePath } from "../tables";
import { duration } from "../time";
import { useRequest } from "../useRequest";
import { refreshTable } from "../useTable";

/** Says what the clock is and who may come. For whoever may change those, it unfolds into their controls. */
export function TableSettings({ table }: { table: Table }) {
  const { send, busy } = useRequest(refreshTable);
  const [chosen, setChosen] = useState<number | null>(null);
  const time = duration(table.turn_seconds ?? 0);
  const summary = [
    table.turn_seconds ? t`${time} a turn` : t`No clock`,
    table.listed ? t`Open to anyone` : t`Private`,
  ].join(" · ");
  if (!may(table, "set_clock")) return <p className="small soft">{summary}</p>;
  function setClock(turn_seconds: number | null) {
    setChosen(turn_seconds);
    send(api.PUT("/api/v1/tables/{code}/clock", { ...tablePath(table.code), body: { turn_seconds } }));
  }
  return (
    <details>
      <summary>{summary}</summary>
      <div className="stack">
        <ClockField
          seconds={busy ? chosen : table.turn_seconds}
          required={table.listed}
          samePace={table.role !== "host"}
          onChange={setClock}
        />
        <AccessSwitches table={table} />
      </div>
    </details>
  );
}
