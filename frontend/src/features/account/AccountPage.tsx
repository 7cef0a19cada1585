import "./account.css";
import { t } from "@lingui/core/macro";
import { useMutation, useQuery } from "@tanstack/react-query";
import { asProblem } from "../../api/problem";
import { sessionQuery } from "../../api/session";
import { explain } from "../../api/wording";
import { useLateNavigate } from "../../lib/useLateNavigate";
import { Page } from "../../shell/Page";
import { ErrorText, Loaded } from "../../shell/states";
import { toast } from "../../ui/Announcer";
import { Button, LinkButton } from "../../ui/Button";
import { signOut } from "./allauth";
import { Credentials } from "./Credentials";
import { FaceChooser } from "./FaceChooser";
import { MyData } from "./MyData";
import { Programs } from "./Programs";
import { Tokens } from "./Tokens";
import { Transfer } from "./Transfer";

export function AccountPage() {
  const session = useQuery(sessionQuery);
  const { code, params } = asProblem(session.error);
  return (
    <Page title={t`Account`} narrow>
      {code === "banned" ? (
        <>
          <section className="panel row spread">
            <ErrorText error={session.error} />
            {params.player === "account" ? (
              <SignOut />
            ) : (
              <LinkButton href="/sign-in">{t`Sign in`}</LinkButton>
            )}
          </section>
          {"player" in params && <MyData guest={params.player === "guest"} />}
        </>
      ) : (
        <Loaded query={session}>
          {({ player }) => (
            <>
              {player && !player.guest ? <SignedIn name={player.name} /> : <Guest />}
              {player?.guest !== false && <Transfer hasPlayed={!!player} />}
              {player && <MyData guest={player.guest} />}
            </>
          )}
        </Loaded>
      )}
    </Page>
  );
}

function SignedIn({ name }: { name: string }) {
  return (
    <>
      <section className="panel stack">
        <div className="name-and-face">
          <FaceChooser />
          <h2>
            <bdi translate="no">{name}</bdi>
          </h2>
        </div>
        <Credentials>
          <SignOut />
        </Credentials>
      </section>
      <Tokens />
      <Programs />
    </>
  );
}

function Guest() {
  return (
    <section className="panel stack">
      <div className="name-and-face">
        <FaceChooser />
        <h2>{t`You are playing as a guest`}</h2>
      </div>
      <p className="soft">{t`A guest's matches stay with this browser, and are deleted after a year without a visit. An account keeps them for good, takes them to any device, and is ranked in the Daily.`}</p>
      <div className="row account-actions">
        <LinkButton href="/sign-up" kind="primary">{t`Sign up`}</LinkButton>
        <LinkButton href="/sign-in">{t`Sign in`}</LinkButton>
      </div>
    </section>
  );
}

function SignOut() {
  const navigate = useLateNavigate();
  const { mutate, isPending } = useMutation({
    mutationFn: signOut,
    onSuccess: () => navigate("/"),
    onError: (error) => toast(explain(error)),
  });
  return <Button busy={isPending} onClick={() => mutate()}>{t`Sign out`}</Button>;
}
