import { t } from "@lingui/core/macro";
import { useSignInLink } from "../../shell/signIn";
import { LinkButton } from "../../ui/Button";

export function NeedsAccount() {
  const [signUp, signIn] = [useSignInLink("/sign-up"), useSignInLink()];
  return (
    <>
      <p className="soft">{t`Circles are for accounts, as the leaderboard is. You will come back here.`}</p>
      <div className="row">
        <LinkButton href={signUp} kind="primary">{t`Sign up`}</LinkButton>
        <LinkButton href={signIn}>{t`Sign in`}</LinkButton>
      </div>
    </>
  );
}
