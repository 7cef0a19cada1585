import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import { forgetPlayer, signInHeaders } from "../../api/session";
import { useLateNavigate } from "../../lib/useLateNavigate";
import { ErrorText } from "../../shell/states";
import { toast } from "../../ui/Announcer";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { Form } from "./Form";

/** Lets a guest be the same player in two browsers, such as Safari and the app on an iPhone's Home Screen. */
export function Transfer({ hasPlayed }: { hasPlayed: boolean }) {
  const navigate = useLateNavigate();
  const [entering, setEntering] = useState(false);
  const { mutate, reset, data, error, isPending } = useMutation({
    mutationFn: () => unwrap(api.POST("/api/v1/me/transfer-code")),
    gcTime: 0,
  });

  async function enter(body: { code: string }) {
    await unwrap(api.POST("/api/v1/session/transfer", { body, headers: await signInHeaders() }));
    navigate("/");
    forgetPlayer();
    toast(t`Your matches are here too now.`);
  }

  const code = { label: t`Code`, autoComplete: "off", autoCapitalize: "characters", "data-autofocus": true };
  return (
    <section className="panel stack">
      <h2>{t`Another browser, or the Home Screen`}</h2>
      <p className="soft">{t`Each has cookies of its own. To be the same guest in both, get a code in the one where you played, and enter it in the other.`}</p>
      <div className="row account-actions">
        {hasPlayed && <Button busy={isPending} onClick={() => mutate()}>{t`Get a code`}</Button>}
        <Button onClick={() => setEntering(true)}>{t`Enter a code`}</Button>
      </div>
      <ErrorText error={error} />
      {data && (
        <Dialog title={t`Your code`} onClose={reset}>
          <CopyField label={t`Code`} value={data.code.replace(/(.{4})\B/g, "$1 ")} />
          <p className="soft">{t`It works once, for ten minutes. Whoever enters it becomes you, so show it to nobody else.`}</p>
        </Dialog>
      )}
      {entering && (
        <Dialog title={t`Enter a code`} onClose={() => setEntering(false)}>
          <Form fields={{ code }} action={t`Bring my matches here`} send={enter} />
        </Dialog>
      )}
    </section>
  );
}
