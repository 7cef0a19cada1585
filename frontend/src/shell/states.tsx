import { t } from "@lingui/core/macro";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { asProblem } from "../api/problem";
import { usePlayer } from "../api/session";
import { explain, type Wording } from "../api/wording";
import { Button, LinkButton } from "../ui/Button";
import { Empty, Loading } from "./placeholders";
import { useSignInLink } from "./signIn";

export function NotFound({ children }: { children?: ReactNode }) {
  return (
    <Empty title={t`Nothing on this table`} cards={["4S", "JK", "4H"]}>
      <p className="soft">{children ?? t`The link may be mistyped, or it may belong to someone else.`}</p>
      <LinkButton href="/" kind="primary">{t`Back to the hall`}</LinkButton>
    </Empty>
  );
}

/** A match that is not found may be the visitor's own, so this offers to sign in. */
function NotYours({ children }: { children?: ReactNode }) {
  const [player, signIn] = [usePlayer(), useSignInLink()];
  if (player?.guest === false) return <NotFound>{children}</NotFound>;
  return (
    <Empty title={t`Is this one yours?`} cards={[null, null, null]}>
      <p className="soft">
        {children} {t`If you played it with an account, sign in and you will come back here.`}
      </p>
      <div className="row">
        <LinkButton href={signIn} kind="primary">{t`Sign in`}</LinkButton>
        <LinkButton href="/">{t`Back to the hall`}</LinkButton>
      </div>
    </Empty>
  );
}

export function titleOf(error: unknown) {
  const { code, unavailable } = asProblem(error);
  if (code === "offline") return t`No connection`;
  return unavailable ? t`Back in a moment` : t`A misdeal`;
}

/** Shows an error as offline, not found or failed, whichever it is. */
export function Failed({ error, retry, wording }: { error: unknown; retry?: () => void; wording?: Wording }) {
  const { status, code } = asProblem(error);
  if (status === 401 || status === 404)
    return <NotYours>{wording?.[code] && explain(error, wording)}</NotYours>;
  return (
    <Empty title={titleOf(error)} cards={[null, "JK", null]}>
      <p className="soft" role="alert">
        {explain(error, wording)}
      </p>
      {retry && <Button kind="primary" onClick={retry}>{t`Try again`}</Button>}
    </Empty>
  );
}

export interface LoadedProps<T> {
  query: UseQueryResult<T>;
  wording?: Wording;
  children: (data: T) => ReactNode;
}

/** Shows a query's data once it has come, and until then its loading or failed state. */
export function Loaded<T>({ query, wording, children }: LoadedProps<T>) {
  if (query.data !== undefined) return children(query.data);
  if (query.error) return <Failed error={query.error} retry={() => query.refetch()} wording={wording} />;
  return <Loading />;
}

/** Says why a form or a button failed. It renders nothing without an error. */
export function ErrorText({ error, wording }: { error: unknown; wording?: Wording }) {
  if (!error) return null;
  return (
    <p className="small bad" role="alert">
      {explain(error, wording)}
    </p>
  );
}
