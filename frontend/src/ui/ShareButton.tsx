import { t } from "@lingui/core/macro";
import { type ComponentProps, useState } from "react";
import { toast } from "./Announcer";
import { Button } from "./Button";
import { CopyField } from "./CopyField";
import { Dialog } from "./Dialog";
import { Icon } from "./Icon";

// These mean that the player closed the share sheet, or that it is already open.
const NO_FAULT = ["AbortError", "InvalidStateError"];

/** Opens the device's share sheet. Without one it copies the text, and over plain HTTP it shows the text to copy. */
export function ShareButton({ text, ...button }: { text: string } & ComponentProps<typeof Button>) {
  const [shown, setShown] = useState(false);
  async function share() {
    try {
      return await navigator.share({ text });
    } catch (error) {
      if (NO_FAULT.includes((error as Error).name)) return;
    }
    try {
      await navigator.clipboard.writeText(text);
      toast(t`Copied. Paste it wherever you like.`);
    } catch {
      setShown(true);
    }
  }
  return (
    <>
      <Button {...button} onClick={share}>
        <Icon name="share" />
        {t`Share`}
      </Button>
      {shown && (
        <Dialog title={t`Share`} onClose={() => setShown(false)}>
          <CopyField label={t`A line to share, with no spoilers`} value={text} />
        </Dialog>
      )}
    </>
  );
}
