import { t } from "@lingui/core/macro";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import { Form } from "../../shell/Form";
import { Dialog } from "../../ui/Dialog";
import { refusals, type Table, tablePath } from "./tables";
import { refreshTable } from "./useTable";

export const nameField = () => ({
  label: t`The table's name (optional)`,
  maxLength: 30,
  autoComplete: "off",
});

export function TableNameDialog({ table, onClose }: { table: Table; onClose: () => void }) {
  async function save({ name }: { name: string }) {
    const body = { name: name.trim() || null };
    await unwrap(api.PUT("/api/v1/tables/{code}/name", { ...tablePath(table.code), body }));
    await refreshTable();
    onClose();
  }
  const name = { ...nameField(), defaultValue: table.name, required: false };
  const wording = { ...refusals, malformed: () => t`Use up to 30 ordinary characters.` };
  return (
    <Dialog title={t`Name the table`} onClose={onClose}>
      <Form fields={{ name }} action={t`Save`} send={save} wording={wording} />
    </Dialog>
  );
}
