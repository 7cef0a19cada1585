import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { explain } from "../../api/wording";
import { useLateNavigate } from "../../lib/useLateNavigate";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/forms";
import { fetchTable, refusals } from "./tables";

export function JoinByCode({ onClose }: { onClose: () => void }) {
  const navigate = useLateNavigate();
  const [typed, setTyped] = useState("");
  const { mutate, reset, error, isPending } = useMutation({
    // A pasted link may be to one seat, whose secret follows the # and must stay out of the request's path.
    mutationFn: () => fetchTable(typed.replace(/#.*/, "").trim() || "-"),
    onSuccess: ({ code }) => navigate(`/t/${code}${typed.match(/#\S*/) ?? ""}`),
  });
  return (
    <Dialog title={t`Join by code`} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          mutate();
        }}
      >
        <Field
          label={t`Code or link`}
          error={error ? explain(error, refusals) : undefined}
          value={typed}
          onChange={(event) => {
            setTyped(event.target.value);
            reset();
          }}
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="go"
          required
          data-autofocus
        />
        <Button kind="primary" type="submit" busy={isPending}>{t`Find the table`}</Button>
      </form>
    </Dialog>
  );
}
