import { t } from "@lingui/core/macro";
import { useState } from "react";
import { api } from "../../api/client";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/forms";
import { type Table, tablePath } from "./tables";
import { useRequest } from "./useRequest";
import { refreshTable } from "./useTable";

export function TableNameField({ name, onChange }: { name: string; onChange: (name: string) => void }) {
  return (
    <Field
      label={t`The table's name (optional)`}
      maxLength={30}
      autoComplete="off"
      value={name}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

export function TableNameDialog({ table, onClose }: { table: Table; onClose: () => void }) {
  const [name, setName] = useState(table.name);
  const { send, busy } = useRequest((accepted) => accepted && refreshTable().then(onClose));
  const body = { name: name.trim() || null };
  return (
    <Dialog title={t`Name the table`} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) send(api.PUT("/api/v1/tables/{code}/name", { ...tablePath(table.code), body }));
        }}
      >
        <TableNameField name={name} onChange={setName} />
        <Button kind="primary" type="submit" busy={busy}>{t`Save`}</Button>
      </form>
    </Dialog>
  );
}
