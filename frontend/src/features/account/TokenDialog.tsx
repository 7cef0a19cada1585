import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";

interface Props {
  title: string;
  token: string;
  /** How to use it. */
  children: ReactNode;
  onClose: () => void;
}

/** Shows a token that has just been made, which the server cannot show again. */
export function TokenDialog({ title, token, children, onClose }: Props) {
  return (
    <Dialog title={title} onClose={onClose} insistent>
      <p>{t`Copy it now: it is shown only this once.`}</p>
      <CopyField label={t`Your token`} value={token} />
      {children}
    </Dialog>
  );
}
