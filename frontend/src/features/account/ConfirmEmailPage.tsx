import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import { queryClient } from "../../api/queries";
import { verbatim } from "../../lib/text";
import { Page } from "../../shell/Page";
import { ErrorText } from "../../shell/states";
import { Button, LinkButton } from "../../ui/Button";
import { refusals } from "./words";

/** The page waits for a press, because a mail filter may open the link by itself. The key is after the #. */
export function ConfirmEmailPage() {
  const { data, error, isPending, mutate } = useMutation({
    mutationFn() {
      const key = location.hash.match(/[\w-]+\.[\w-]+\.[\w-]+/)?.[0].slice(0, 200) ?? "";
      return unwrap(api.POST("/api/v1/confirm-email", { body: { key } }));
    },
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ["account"] }),
  });
  const username = verbatim(data?.username ?? "");
  return (
    <Page title={t`Confirm your email`} narrow>
      <section className="panel stack">
        <p role="status">
          {data
            ? t`This address is confirmed for the account ${username}.`
            : t`Confirm it only if you gave this address to this hall yourself.`}
        </p>
        <ErrorText error={error} wording={refusals} />
        {data ? (
          <LinkButton href="/" kind="primary">{t`Back to the hall`}</LinkButton>
        ) : (
          <Button kind="primary" busy={isPending} onClick={() => mutate()}>{t`Confirm this address`}</Button>
        )}
      </section>
    </Page>
  );
}
