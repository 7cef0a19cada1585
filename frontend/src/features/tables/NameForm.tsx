import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "../../api/client";
import { asProblem, unwrap } from "../../api/problem";
import { queryClient } from "../../api/queries";
import { ensurePlayer, sessionQuery, usePlayer } from "../../api/session";
import { ErrorText } from "../../shell/states";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/forms";
import { FaceChooser } from "../account/FaceChooser";
import { refusals } from "./tables";

async function saveName(name: string) {
  const player = await ensurePlayer(name || undefined);
  if (!player?.guest || !name || player.name === name) return;
  const renamed = await unwrap(api.PATCH("/api/v1/me", { body: { name } }));
  queryClient.setQueryData(sessionQuery.queryKey, (session) => session && { ...session, player: renamed });
}

interface Props {
  /** The words on the button. */
  action: string;
  /** What to do once the visitor is a player with that name. */
  onNamed: () => Promise<unknown>;
  /** A second button, with its own action. */
  other?: { action: string; onNamed: () => Promise<unknown> };
  /** Hides the name field, for a seat that already has a name. */
  nameless?: boolean;
  /** The page has a better thing to press, so the button is plain. */
  secondary?: boolean;
  children?: ReactNode;
}

/** Asks a guest what the others should call them, and goes ahead. An account has its name already. */
export function NameForm({ action, onNamed, other, nameless, secondary, children }: Props) {
  const player = usePlayer();
  const [typed, setTyped] = useState<string>();
  const name = typed ?? player?.name ?? "";
  const { mutate, error, isPending } = useMutation({
    mutationFn: (then: Props["onNamed"]) => saveName(name.trim()).then(then),
  });
  const badName = error && asProblem(error).params.field === "name";
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const second = (event.nativeEvent as SubmitEvent).submitter?.hasAttribute("data-other");
        if (!isPending) mutate(second && other ? other.onNamed : onNamed);
      }}
    >
      {children}
      {!nameless && player?.guest !== false && (
        <div className="name-and-face">
          <FaceChooser />
          <Field
            label={t`Your name`}
            hint={t`The others at the table will see it.`}
            error={badName ? t`Use up to 30 ordinary characters.` : undefined}
            value={name}
            onChange={(event) => setTyped(event.target.value)}
            autoComplete="nickname"
            enterKeyHint="go"
            pattern=".*\S.*"
            required
            data-autofocus
          />
        </div>
      )}
      <ErrorText error={!badName && error} wording={refusals} />
      <Button kind={secondary ? "plain" : "primary"} type="submit" busy={isPending}>
        {action}
      </Button>
      {other && (
        <Button type="submit" data-other busy={isPending}>
          {other.action}
        </Button>
      )}
    </form>
  );
}
