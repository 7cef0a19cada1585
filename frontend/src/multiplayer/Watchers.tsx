import { plural, t } from "@lingui/core/macro";
import { api } from "../api/client";
import { useHall } from "../api/hall";
import { at, mayHostTable, type Table } from "../lobby/tables";
import { Button } from "../ui/Button";
import { Toggle } from "../ui/forms";
import { Icon } from "../ui/Icon";
import { useAsk } from "./useAsk";
import { refreshTable } from "./useTable";
import { nameOf } from "./useTalk";

export const watcherCount = ({ watcher_count: count }: Table) => plural(count, { other: "# watching" });

/** Who is watching and, for the host, who may come. */
export function Watchers({ table }: { table: Table }) {
  const { ask, busy } = useAsk(refreshTable);
  const [{ code }, hosting, hall] = [table, mayHostTable(table), useHall()];
  const allow = (body: { listed?: boolean; watchers_allowed?: boolean }) =>
    ask(api.PATCH("/api/v1/tables/{code}/access", { ...at(code), body }));
  const remove = (id: string) =>
    ask(api.DELETE("/api/v1/tables/{code}/watchers/{id}", { params: { path: { code, id } } }));
  return (
    <>
      {table.watcher_count > 0 && (
        <div>
          <p className="small soft">{watcherCount(table)}</p>
          <ul className="plain-list row" aria-label={t`Watchers`}>
            {table.watchers.map((watcher) => {
              const name = nameOf(watcher);
              return (
                <li key={watcher.id} className="row">
                  {name}
                  {hosting && (
                    <Button
                      kind="quiet"
                      aria-label={t`Remove ${name}`}
                      busy={busy}
                      onClick={() => remove(watcher.id)}
                    >
                      <Icon name="close" />
                    </Button>
                  )}
                </li>
              );
            })}
          </ul>
        </div>
      )}
      {hosting && (
        <div className="toggles">
          <Toggle
            label={t`Let people watch`}
            checked={table.watchers_allowed}
            onChange={(watchers_allowed) => allow({ watchers_allowed })}
          />
          {table.status === "waiting" && (hall?.listing || table.listed) && (
            <>
              <Toggle
                label={t`Open to anyone`}
                checked={table.listed}
                onChange={(listed) => allow({ listed })}
              />
              <p className="small soft">{t`An open table is listed under Tables. It has a clock, and its messages are deleted.`}</p>
            </>
          )}
        </div>
      )}
    </>
  );
}
