import { t } from "@lingui/core/macro";
import { useLocation, useSearch, useSearchParams } from "wouter";
import { forgetPlayer, useExpiredPlayer } from "../api/session";
import { verbatim } from "../lib/text";
import { Button, LinkButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

export const SIGN_IN_PAGES = /^\/(sign-in|sign-up|forgot-password|reset-password|confirm-email|stop-mail)/;

/** Returns the address of the sign-in page, or one like it, with a `?next=` that leads back here. */
export function useSignInLink(page = "/sign-in") {
  const [[path], search] = [useLocation(), useSearch()];
  if (SIGN_IN_PAGES.test(path)) return search ? `${page}?${search}` : page;
  return `${page}?${new URLSearchParams({ next: search ? `${path}?${search}` : path })}`;
}

/** Tells the person that their session has expired. They are not made a new guest until they choose that. */
export function SignInEnded() {
  const [expired, [path], signIn] = [useExpiredPlayer(), useLocation(), useSignInLink()];
  if (!expired || SIGN_IN_PAGES.test(path)) return null;
  const name = verbatim(expired.name);
  const actions = (
    <>
      <Button onClick={forgetPlayer}>{t`Go on as a new guest`}</Button>
      <LinkButton href={signIn} kind="primary">{t`Sign in`}</LinkButton>
    </>
  );
  return (
    <Dialog
      title={expired.guest ? t`This browser has forgotten you` : t`You have been signed out`}
      onClose={forgetPlayer}
      actions={actions}
      insistent
    >
      <p>
        {expired.guest
          ? t`Its cookie was cleared, or you have signed up in another browser. If you have an account, sign in to find your matches.`
          : t`You were signed in as ${name}. That ends when the password is changed, or the browser's cookies are cleared. Sign in again to carry on where you were.`}
      </p>
    </Dialog>
  );
}

/** Reads `?next=`, which must be a path on this site. `nextQuery` passes it on to another sign-in page. */
export function useNext() {
  const asked = useSearchParams()[0].get("next") ?? "";
  const next = /^\/(?![/\\])\S*$/.test(asked) ? asked : "/";
  return { next, nextQuery: next === "/" ? "" : `?${new URLSearchParams({ next })}` };
}
