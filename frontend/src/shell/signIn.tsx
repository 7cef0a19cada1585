import { t } from "@lingui/core/macro";
import { useLocation, useSearch, useSearchParams } from "wouter";
import { forgetPlayer, useLostPlayer } from "../api/session";
import { verbatim } from "../lib/text";
import { Button, LinkButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

export const ENTRANCES = /^\/(sign-in|sign-up|forgot-password|reset-password|confirm-email)/;

/** The address of an entrance, such as the sign-in page, that leads back here afterwards. */
export function useEntrance(page = "/sign-in") {
  const [[path], search] = [useLocation(), useSearch()];
  if (ENTRANCES.test(path)) return search ? `${page}?${search}` : page;
  return `${page}?${new URLSearchParams({ next: search ? `${path}?${search}` : path })}`;
}

/** Says so when a sign-in has ended by itself. Until the person has chosen, they are not made a guest. */
export function SignInEnded() {
  const [lost, [path], entrance] = [useLostPlayer(), useLocation(), useEntrance()];
  if (!lost || ENTRANCES.test(path)) return null;
  const name = verbatim(lost.name);
  const actions = (
    <>
      <Button onClick={forgetPlayer}>{t`Go on as a new guest`}</Button>
      <LinkButton href={entrance} kind="primary">{t`Sign in`}</LinkButton>
    </>
  );
  return (
    <Dialog
      title={lost.guest ? t`This browser has forgotten you` : t`You have been signed out`}
      onClose={forgetPlayer}
      actions={actions}
      insistent
    >
      <p>
        {lost.guest
          ? t`Its cookie was cleared, or you have signed up in another browser. If you have an account, sign in to find your matches.`
          : t`You were signed in as ${name}. That ends when the password is changed, or the browser's cookies are cleared. Sign in again to carry on where you were.`}
      </p>
    </Dialog>
  );
}

/** Where to go once signed in: `?next=`, if that is a path here. `carried` takes it on to another entrance. */
export function useNext() {
  const asked = useSearchParams()[0].get("next") ?? "";
  const next = /^\/(?![/\\])\S*$/.test(asked) ? asked : "/";
  return { next, carried: next === "/" ? "" : `?${new URLSearchParams({ next })}` };
}
