import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { usePlayer } from "../../api/session";
import { useSignInLink } from "../../shell/signIn";

/** Warns a guest before they start, because an attempt that is merged into an existing account is never ranked. */
export function SignInFirst() {
  const player = usePlayer();
  const signIn = useSignInLink();
  if (player === undefined || player?.guest === false) return null;
  return (
    <p className="small soft">
      {t`Have an account?`} <Link href={signIn}>{t`Sign in first to be ranked`}</Link>
    </p>
  );
}
