import { t } from "@lingui/core/macro";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import type { Schemas } from "../../api/types";
import { verbatim } from "../../lib/text";
import { ErrorText } from "../../shell/states";
import { Button } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { Form } from "./Form";
import { TokenDialog } from "./TokenDialog";

type Program = Schemas["Program"];
type Question = { program: Program; action: "token" | "delete" };

export function Programs() {
  const programs = useQuery({
    queryKey: ["programs"],
    queryFn: () => unwrap(api.GET("/api/v1/me/programs")),
  });
  const [asked, ask] = useState<Question | "name" | null>(null);
  const [secret, setSecret] = useState("");
  const close = () => ask(null);
  const change = useMutation({
    async mutationFn({ program: { id }, action }: Question) {
      const path = { params: { path: { id } } };
      if (action === "delete") await unwrap(api.DELETE("/api/v1/me/programs/{id}", path));
      else setSecret((await unwrap(api.POST("/api/v1/me/programs/{id}/token", path))).token);
    },
    onMutate: close,
    onSettled: () => programs.refetch(),
  });
  async function make(body: { name: string }) {
    setSecret((await unwrap(api.POST("/api/v1/me/programs", { body }))).token);
    close();
    programs.refetch();
  }
  const name = {
    label: t`Name`,
    hint: t`Anyone can see it, beside your username.`,
    autoComplete: "off",
    "data-autofocus": true,
  };
  return (
    <section className="panel stack">
      <h2>{t`Programs`}</h2>
      <p className="soft">{t`A program is a bot of your own, with its own name and ratings on the programs' ladder.`}</p>
      {!!programs.data?.results.length && (
        <ul className="plain-list account-tokens" aria-label={t`Programs`}>
          {programs.data.results.map((program) => (
            <li key={program.id} className="row spread">
              <Link id={program.id} href={`/programs/${program.id}`}>
                <bdi translate="no">{program.name}</bdi>
              </Link>
              <div className="row">
                <Button
                  aria-describedby={program.id}
                  onClick={() => ask({ program, action: "token" })}
                >{t`Replace token`}</Button>
                <Button
                  aria-describedby={program.id}
                  onClick={() => ask({ program, action: "delete" })}
                >{t`Delete`}</Button>
              </div>
            </li>
          ))}
        </ul>
      )}
      <ErrorText error={programs.error ?? change.error} />
      <div className="row account-actions">
        <Button onClick={() => ask("name")}>{t`New program`}</Button>
        <Link href="/ladders?of=programs">{t`Ladder`}</Link>
      </div>
      {asked === "name" ? (
        <Dialog title={t`New program`} onClose={close}>
          <Form fields={{ name }} action={t`Make the program`} send={make} />
        </Dialog>
      ) : (
        asked && <Ask {...asked} onConfirm={() => change.mutate(asked)} onClose={close} />
      )}
      {secret && (
        <TokenDialog title={t`Your program's token`} token={secret} onClose={() => setSecret("")}>
          <p className="small soft">{t`If your bot is the function “choose” in mine.py, this plays it on the ladder:`}</p>
          <code className="soft">
            CARDHALL_TOKEN=chp_… cardhall bot sevens mine:choose --url {location.origin}
          </code>
        </TokenDialog>
      )}
    </section>
  );
}

function Ask({ program, action, ...answers }: Question & { onConfirm: () => void; onClose: () => void }) {
  const name = verbatim(program.name);
  return action === "delete" ? (
    <Confirm title={t`Delete ${name}?`} action={t`Delete`} danger {...answers}>
      <p>{t`Its ratings go with it, for good.`}</p>
    </Confirm>
  ) : (
    <Confirm title={t`Replace the token of ${name}?`} action={t`Replace token`} {...answers}>
      <p>{t`The old one will stop working at once.`}</p>
    </Confirm>
  );
}
