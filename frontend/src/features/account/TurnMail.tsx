import { t } from "@lingui/core/macro";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { Link } from "wouter";
import { api } from "../../api/client";
import { asProblem, unwrap } from "../../api/problem";
import { queryClient } from "../../api/queries";
import { usePlayer } from "../../api/session";
import { Page } from "../../shell/Page";
import { ErrorText } from "../../shell/states";
import { Button, LinkButton } from "../../ui/Button";
import { Toggle } from "../../ui/forms";
import { accountQuery, mailHeaders, policyQuery } from "./allauth";

/** Lets an account ask for mail when a table by the day waits. `explain` tells anyone else what they lack. */
export function TurnMailSwitch({ explain }: { explain?: boolean }) {
  const sendsMail = useQuery(policyQuery).data?.password_reset;
  const guest = usePlayer()?.guest;
  const { data: account } = useQuery({ ...accountQuery, enabled: guest === false });
  const { mutate, error, isPending, variables } = useMutation({
    mutationFn: (wanted: boolean) =>
      unwrap(api.PUT("/api/v1/me/email/turns", { body: { wanted }, headers: mailHeaders() })),
    onSuccess: (saved) => queryClient.setQueryData(accountQuery.queryKey, saved),
  });
  if (!sendsMail || !(guest || account)) return null;
  if (guest || !account?.email_confirmed)
    return (
      explain && (
        <Link
          className="small"
          href="/account"
        >{t`To be told by email, you need an account with a confirmed address.`}</Link>
      )
    );
  return (
    <div className="toggles">
      <Toggle
        label={t`Email me on my turn, at tables by the day`}
        checked={isPending ? variables : account.turn_mail}
        onChange={mutate}
      />
      <ErrorText error={error} />
    </div>
  );
}

/** The link in that mail. Opening it is enough, and the server takes a POST at the same address. */
export function StopMailPage() {
  const { mutate, error, isSuccess, isPending } = useMutation({
    mutationFn: () => unwrap(fetch(location.pathname, { method: "POST" }).then((response) => ({ response }))),
  });
  useEffect(() => mutate(), [mutate]);
  const isBroken = asProblem(error).status === 404;
  return (
    <Page title={t`Emails about your turns`} narrow>
      <section className="panel stack">
        <p role="status">{isSuccess && t`They are turned off. You can turn them on again under Account.`}</p>
        {isBroken ? (
          <p role="alert">{t`This link is incomplete. You can turn them off under Account.`}</p>
        ) : (
          error && (
            <>
              <ErrorText error={error} />
              <Button busy={isPending} onClick={() => mutate()}>{t`Try again`}</Button>
            </>
          )
        )}
        <LinkButton href="/" kind="primary">{t`Back to the hall`}</LinkButton>
      </section>
    </Page>
  );
}
