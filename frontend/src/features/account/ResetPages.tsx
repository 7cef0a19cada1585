import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { useLocationProperty } from "wouter/use-browser-location";
import { SavedStore } from "../../lib/store";
import { verbatim } from "../../lib/text";
import { useLateNavigate } from "../../lib/useLateNavigate";
import { Page } from "../../shell/Page";
import { useNext } from "../../shell/signIn";
import { ErrorText, Loaded } from "../../shell/states";
import { toast } from "../../ui/Announcer";
import { accountToReset, askForReset, policyQuery, resetPassword } from "./allauth";
import { email, Form, newPassword } from "./Form";
import { refusals } from "./words";

/** The mail's link opens in a new tab, which must still lead back to where its reader was. */
const pending = new SavedStore("reset", { carried: "" });

export function ForgotPasswordPage() {
  const { nextQuery: carried } = useNext();
  const policy = useQuery(policyQuery);
  const [asked, setAsked] = useState(false);
  async function ask(values: { email: string }) {
    await askForReset(values);
    pending.update({ carried });
    setAsked(true);
  }
  return (
    <Page title={t`Forgot your password?`} narrow>
      <Loaded query={policy}>
        {({ password_reset }) => (
          <section className="panel stack">
            <p role="status">
              {!password_reset
                ? t`This server sends no mail, so it cannot send you a link. Ask whoever runs it to set a new password for you.`
                : asked
                  ? t`If an account has that address, a link is on its way. It works once, for a day.`
                  : t`Give your account's email, and we will send a link. If it has none, whoever runs this server can set a new password for you.`}
            </p>
            {password_reset && !asked && (
              <Form fields={{ email: email() }} action={t`Send the link`} send={ask} />
            )}
          </section>
        )}
      </Loaded>
      <p>
        <Link href={`/sign-in${carried}`}>{t`Sign in`}</Link>
      </p>
    </Page>
  );
}

/** The mail's link carries its key after the #. */
export function ResetPasswordPage() {
  const navigate = useLateNavigate();
  const key = useLocationProperty(() => location.hash).match(/[\w-]+/)?.[0] ?? "none";
  const { data, error } = useQuery({
    queryKey: ["reset", key],
    queryFn: () => accountToReset(key),
    staleTime: Infinity,
  });
  const username = verbatim(data ?? "");
  async function reset({ password }: { password: string }) {
    await resetPassword({ key, password });
    toast(t`Your password has been changed.`);
    navigate(`/sign-in${pending.get().carried}`, { replace: true });
    pending.update({ carried: "" });
  }
  return (
    <Page title={t`Choose a new password`} narrow>
      <section className="panel stack">
        {data && <p>{t`For the account ${username}. Its other sign-ins and its tokens will end.`}</p>}
        <ErrorText error={error} wording={refusals} />
        <Form fields={{ password: newPassword() }} action={t`Change password`} send={reset} />
      </section>
      <p>
        <Link href="/forgot-password">{t`Ask for a new link`}</Link>
      </p>
    </Page>
  );
}
