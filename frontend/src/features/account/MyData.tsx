import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import { cursorOf } from "../../api/queries";
import { forgetPlayer } from "../../api/session";
import { eraseFromDevice } from "../../device/offline";
import { saveJson } from "../../lib/saveJson";
import { useLateNavigate } from "../../lib/useLateNavigate";
import { ErrorText } from "../../shell/states";
import { toast } from "../../ui/Announcer";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Form, password } from "./Form";

const exportPage = (cursor?: number) =>
  unwrap(api.GET("/api/v1/me/export", { params: { query: { cursor } } }));

async function download() {
  let { next, ...all } = await exportPage();
  while (next) {
    const page = await exportPage(cursorOf(next));
    all.matches.push(...page.matches);
    next = page.next;
  }
  saveJson("cardhall-data.json", all);
}

export function MyData({ guest }: { guest: boolean }) {
  const navigate = useLateNavigate();
  const [deleting, setDeleting] = useState(false);
  const saving = useMutation({ mutationFn: download });
  const title = guest ? t`Delete my data` : t`Delete my account`;

  async function erase(body: { password?: string }) {
    await unwrap(api.POST("/api/v1/me/erase", { body }));
    await eraseFromDevice().catch(console.error);
    navigate("/");
    forgetPlayer();
    toast(t`Everything has been deleted.`);
  }

  const fields: Record<string, ReturnType<typeof password>> = guest ? {} : { password: password() };
  return (
    <section className="panel stack">
      <h2>{t`Your data`}</h2>
      <p className="soft">{t`One file holds all that is kept about you, with the record of every finished match.`}</p>
      <div className="row account-actions">
        <Button busy={saving.isPending} onClick={() => saving.mutate()}>
          {saving.isPending ? t`Gathering…` : t`Download my data`}
        </Button>
        <Button onClick={() => setDeleting(true)}>{title}</Button>
      </div>
      <ErrorText error={saving.error} />
      {deleting && (
        <Dialog title={title} onClose={() => setDeleting(false)}>
          <p>{t`Your history, statistics and Daily results go for good. Matches with other people stay, with your seat anonymous. This cannot be undone.`}</p>
          <Form fields={fields} action={t`Delete for good`} danger send={erase} />
        </Dialog>
      )}
    </section>
  );
}
