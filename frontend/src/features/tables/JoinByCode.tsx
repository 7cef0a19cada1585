import { t } from "@lingui/core/macro";
import { useLateNavigate } from "../../lib/useLateNavigate";
import { Form } from "../../shell/Form";
import { Dialog } from "../../ui/Dialog";
import { fetchTable, refusals } from "./tables";

export function JoinByCode({ onClose }: { onClose: () => void }) {
  const navigate = useLateNavigate();
  async function find({ typed }: { typed: string }) {
    // A pasted link may be to one seat, whose secret follows the # and must stay out of the request's path.
    const { code } = await fetchTable(typed.replace(/#.*/, "").trim() || "-");
    navigate(`/t/${code}${typed.match(/#\S*/) ?? ""}`);
  }
  const typed = {
    label: t`Code or link`,
    autoCapitalize: "characters",
    autoComplete: "off",
    autoCorrect: "off",
    spellCheck: false,
    enterKeyHint: "go" as const,
    "data-autofocus": true,
  };
  return (
    <Dialog title={t`Join by code`} onClose={onClose}>
      <Form fields={{ typed }} action={t`Find the table`} send={find} wording={refusals} />
    </Dialog>
  );
}
