import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { Link, Redirect } from "wouter";
import { invitation, useHall } from "../../api/hall";
import { usePlayer } from "../../api/session";
import { Page } from "../../shell/Page";
import { useNext } from "../../shell/signIn";
import { policyQuery, signIn, signUp } from "./allauth";
import { email, Form, newPassword, password, username } from "./Form";

export function SignInPage() {
  const player = usePlayer();
  const { next, nextQuery } = useNext();
  if (player && !player.guest) return <Redirect href={next} replace />;
  return (
    <Page title={t`Sign in`} lead={t`Pick up your matches on any device.`} narrow>
      <section className="panel stack">
        <Form fields={{ username: username(), password: password() }} action={t`Sign in`} send={signIn} />
        {player && (
          <p className="small soft">{t`What you played here as a guest comes with you. A Daily that you began as a guest is kept, but not ranked.`}</p>
        )}
      </section>
      <p className="row spread">
        <Link href={`/sign-up${nextQuery}`}>{t`New here? Sign up`}</Link>
        <Link href={`/forgot-password${nextQuery}`}>{t`Forgot your password?`}</Link>
      </p>
    </Page>
  );
}

export function SignUpPage() {
  const player = usePlayer();
  const { next, nextQuery } = useNext();
  const resets = useQuery(policyQuery).data?.password_reset;
  const hall = useHall();
  if (player && !player.guest) return <Redirect href={next} replace />;
  const invited = {
    invitation: {
      label: t`Invitation code or link`,
      defaultValue: invitation.get().code,
      autoComplete: "off",
    },
  };
  const fields = {
    ...((hall?.invitation_required && !player ? invited : {}) as typeof invited),
    username: { ...username(), hint: t`In any script. Other players see it.` },
    password: newPassword(t`Password`),
    email: {
      ...email(t`Email (optional)`),
      required: false,
      hint:
        resets === false
          ? t`This server sends no mail yet, so keep your password safe.`
          : t`Used only to reset your password.`,
    },
  };
  return (
    <Page title={t`Sign up`} lead={t`Keep all that you have played, and be ranked in the Daily.`} narrow>
      <section className="panel">
        {hall?.sign_ups_open === false ? (
          <p>{t`This hall takes no new accounts. Ask its operator to make you one.`}</p>
        ) : (
          <Form fields={fields} action={t`Sign up`} send={signUp} />
        )}
      </section>
      <p>
        <Link href={`/sign-in${nextQuery}`}>{t`Have an account? Sign in`}</Link>
      </p>
    </Page>
  );
}
