import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { invitation, useHall } from "../api/hall";
import { queryClient } from "../api/queries";
import { banned, ensurePlayer, usePlayer } from "../api/session";
import { explain } from "../api/wording";
import { useStore } from "../lib/store";
import { Button, LinkButton } from "../ui/Button";
import { Field } from "../ui/forms";
import { Page } from "./Page";
import { Empty } from "./placeholders";
import { SIGN_IN_PAGES, useSignInLink } from "./signIn";

/** Replaces the page with an explanation if the visitor is banned, or needs an account or an invitation. */
export function AccessGate({ children }: { children: ReactNode }) {
  const [hall, player, [path]] = [useHall(), usePlayer(), useLocation()];
  if (useStore(banned) && !SIGN_IN_PAGES.test(path) && path !== "/account") return <Banned />;
  if (!hall || player === undefined || SIGN_IN_PAGES.test(path) || path === "/credits") return children;
  // A guest from before accounts were required can still download their data, or delete it.
  if (hall.account_required && player?.guest !== false && !(player && path === "/account"))
    return <AccountNeeded open={hall.sign_ups_open} />;
  const invited = hall.tables_invite && path.startsWith("/t/");
  return hall.invitation_required && !player && !invited ? <InvitationNeeded /> : children;
}

function Banned() {
  return (
    <Page title={t`Banned`} hideTitle>
      <Empty title={t`You have been banned`}>
        <p className="soft">{t`This hall's operator has banned this player. Only they can lift the ban.`}</p>
        <LinkButton href="/account">{t`Your data`}</LinkButton>
      </Empty>
    </Page>
  );
}

function AccountNeeded({ open }: { open: boolean }) {
  const [signIn, signUp] = [useSignInLink(), useSignInLink("/sign-up")];
  return (
    <Page title={t`Members only`} lead={t`You need an account to play in this hall.`} narrow>
      <div className="panel stack">
        <LinkButton href={signIn} kind="primary">{t`Sign in`}</LinkButton>
        {open ? (
          <LinkButton href={signUp}>{t`Sign up`}</LinkButton>
        ) : (
          <p className="soft">{t`This hall takes no new accounts. Ask its operator to make you one.`}</p>
        )}
      </div>
    </Page>
  );
}

function InvitationNeeded() {
  const [code, setCode] = useState(invitation.get().code ?? "");
  const signIn = useSignInLink();
  const { mutate, reset, error, isPending } = useMutation({
    async mutationFn() {
      invitation.update({ code });
      await ensurePlayer();
      await queryClient.invalidateQueries();
    },
  });
  return (
    <Page title={t`By invitation`} lead={t`This hall is private. You need an invitation to come in.`} narrow>
      <form
        className="panel stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!isPending) mutate();
        }}
      >
        <Field
          label={t`Invitation code or link`}
          error={error ? explain(error) : undefined}
          value={code}
          onChange={(event) => {
            setCode(event.target.value);
            reset();
          }}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          required
        />
        <Button kind="primary" type="submit" busy={isPending}>{t`Come in`}</Button>
      </form>
      <p>
        <Link href={signIn}>{t`Have an account? Sign in`}</Link>
      </p>
    </Page>
  );
}
