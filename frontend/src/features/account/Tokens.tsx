import { i18n } from "@lingui/core";
import { t } from "@lingui/core/macro";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import type { Schemas } from "../../api/types";
import { verbatim } from "../../lib/text";
import { ErrorText } from "../../shell/states";
import { Button } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Form } from "./Form";
import { TokenDialog } from "./TokenDialog";

type Token = Schemas["TokenSummary"];

const nameOf = (token: Token) => (token.name && verbatim(token.name)) || t`A client that signed in`;

function usage(token: Token) {
  const made = i18n.date(token.created_at, { dateStyle: "medium" });
  if (!token.used_at) return t`Made ${made} · never used`;
  const used = i18n.date(token.used_at, { dateStyle: "medium" });
  return t`Made ${made} · last used ${used}`;
}

export function Tokens() {
  const tokens = useQuery({ queryKey: ["tokens"], queryFn: () => unwrap(api.GET("/api/v1/me/tokens")) });
  const [making, setMaking] = useState(false);
  const [revoking, setRevoking] = useState<Token | null>(null);
  const revoke = useMutation({
    mutationFn: ({ id }: Token) => unwrap(api.DELETE("/api/v1/me/tokens/{id}", { params: { path: { id } } })),
    onMutate: () => setRevoking(null),
    onSettled: () => tokens.refetch(),
  });
  return (
    <section className="panel stack">
      <h2>{t`API tokens`}</h2>
      <p className="soft">{t`A token lets your own client or bot play and read as you. It cannot manage your account.`}</p>
      {!!tokens.data?.results.length && (
        <ul className="plain-list account-tokens" aria-label={t`API tokens`}>
          {tokens.data.results.map((token) => (
            <li key={token.id} className="account-line">
              <div id={token.id}>
                <bdi>{nameOf(token)}</bdi>
                <p className="small soft">{usage(token)}</p>
              </div>
              <Button aria-describedby={token.id} onClick={() => setRevoking(token)}>{t`Revoke`}</Button>
            </li>
          ))}
        </ul>
      )}
      <ErrorText error={tokens.error ?? revoke.error} />
      <div className="row account-actions">
        <Button onClick={() => setMaking(true)}>{t`New token`}</Button>
        <a href="/api/docs">{t`API for developers`}</a>
      </div>
      {making && <NewToken onMade={tokens.refetch} onClose={() => setMaking(false)} />}
      {revoking && (
        <Confirm
          title={t`Revoke this token?`}
          action={t`Revoke`}
          danger
          onConfirm={() => revoke.mutate(revoking)}
          onClose={() => setRevoking(null)}
        >
          <p>
            <bdi>{nameOf(revoking)}</bdi>
          </p>
          <p className="soft">{t`Whatever uses it will stop working at once.`}</p>
        </Confirm>
      )}
    </section>
  );
}

function NewToken({ onMade, onClose }: { onMade: () => void; onClose: () => void }) {
  const [secret, setSecret] = useState("");
  async function make(body: { name: string }) {
    setSecret((await unwrap(api.POST("/api/v1/me/tokens", { body }))).token);
    onMade();
  }
  const name = { label: t`What is it for?`, autoComplete: "off", "data-autofocus": true };
  return secret ? (
    <TokenDialog title={t`New token`} token={secret} onClose={onClose}>
      <code className="soft">Authorization: Bearer ch_…</code>
    </TokenDialog>
  ) : (
    <Dialog title={t`New token`} onClose={onClose}>
      <Form fields={{ name }} action={t`Make the token`} send={make} />
    </Dialog>
  );
}
