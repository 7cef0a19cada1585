import { t } from "@lingui/core/macro";
import { Link } from "wouter";
import { usePlayer } from "../../api/session";
import { useEntrance } from "../../shell/signIn";

/** An attempt brought into an existing account is never ranked, so a guest hears of it before starting. */
export function SignInFirst() {
  const player = usePlayer();
  const signIn = useEntrance();
  if (player === undefined || player?.guest === false) return null;
  return (
    <p className="small soft">
      {t`Have an account?`} <Link href={signIn}>{t`Sign in first to be ranked`}</Link>
    </p>
  );
}
