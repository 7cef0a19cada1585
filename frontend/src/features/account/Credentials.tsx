import { t } from "@lingui/core/macro";
import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import { queryClient } from "../../api/queries";
import { ErrorText } from "../../shell/states";
import { toast } from "../../ui/Announcer";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { accountQuery, changePassword, mailHeaders, policyQuery } from "./allauth";
import { email, Form, newPassword, password } from "./Form";
import { TurnMailSwitch } from "./TurnMail";

/** Lets the player change their password and their email address. `children` are more buttons. */
export function Credentials({ children }: { children: ReactNode }) {
  const { data } = useQuery(accountQuery);
  const [changing, setChanging] = useState<"email" | "password" | null>(null);
  const close = () => setChanging(null);

  async function saveEmail(body: { email: string; password: string }) {
    queryClient.setQueryData(
      ["account"],
      await unwrap(api.PUT("/api/v1/me/email", { body, headers: mailHeaders() })),
    );
    close();
  }
  async function savePassword(body: Parameters<typeof changePassword>[0]) {
    await changePassword(body);
    queryClient.invalidateQueries({ queryKey: ["tokens"] });
    close();
    toast(t`Your password has been changed.`);
  }

  const address = {
    ...email(),
    required: false,
    defaultValue: data?.email ?? "",
    hint: t`Used only to reset your password, and for reminders that you ask for. Leave it empty to keep none.`,
  };
  return (
    <>
      <p className="soft">{data ? (data.email ?? t`No email address`) : "…"}</p>
      {data?.email && !data.email_confirmed && <Unconfirmed key={data.email} />}
      <TurnMailSwitch />
      <div className="row account-actions">
        <Button onClick={() => setChanging("password")}>{t`Change password`}</Button>
        <Button busy={!data} onClick={() => setChanging("email")}>{t`Change email`}</Button>
        {children}
      </div>
      {changing === "email" && (
        <Dialog title={t`Change email`} onClose={close}>
          <Form fields={{ email: address, password: password() }} action={t`Save`} send={saveEmail} />
        </Dialog>
      )}
      {changing === "password" && (
        <Dialog title={t`Change password`} onClose={close}>
          <p className="soft">{t`Your other devices will be signed out, and your links to seats will stop working.`}</p>
          <Form
            fields={{ current_password: password(t`Current password`), new_password: newPassword() }}
            action={t`Save`}
            send={savePassword}
          />
        </Dialog>
      )}
    </>
  );
}

function Unconfirmed() {
  const sendsMail = useQuery(policyQuery).data?.password_reset;
  const { mutate, error, isPending, isSuccess } = useMutation({
    mutationFn: () => unwrap(api.POST("/api/v1/me/email/confirmation", { headers: mailHeaders() })),
  });
  if (!sendsMail) return null;
  return (
    <div className="row spread">
      <p className="small soft" role="status">
        {isSuccess ? t`A link is on its way.` : t`Not confirmed yet. Look for a link in your email.`}
      </p>
      {!isSuccess && <Button busy={isPending} onClick={() => mutate()}>{t`Send a link`}</Button>}
      <ErrorText
        error={error}
        wording={{ too_often: () => t`Too many links have been sent. Try again tomorrow.` }}
      />
    </div>
  );
}
