import "./faces.css";
import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import { queryClient } from "../../api/queries";
import { ensurePlayer, sessionQuery, usePlayer } from "../../api/session";
import { ErrorText } from "../../shell/states";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { FACES, Face } from "../../ui/Face";

/** Shows the player's face as a button, which opens a dialog to choose another. */
export function FaceChooser() {
  const player = usePlayer();
  const [open, setOpen] = useState(false);
  const { mutate, error, isPending } = useMutation({
    async mutationFn(face: number) {
      await ensurePlayer();
      const changed = await unwrap(api.PUT("/api/v1/me/face", { body: { face } }));
      queryClient.setQueryData(
        sessionQuery.queryKey,
        (session) => session && { ...session, player: changed },
      );
    },
    onSuccess: () => setOpen(false),
  });
  const choice = (face: number) => {
    const number = face + 1;
    return (
      <Button
        key={face}
        kind="quiet"
        aria-label={t`Face ${number}`}
        aria-pressed={face === player?.face}
        idle={isPending}
        onClick={() => mutate(face)}
      >
        <Face face={face} />
      </Button>
    );
  };
  return (
    <>
      <Button kind="quiet" className="my-face" onClick={() => setOpen(true)}>
        <Face face={player?.face} />
        {t`Change face`}
      </Button>
      {open && (
        <Dialog title={t`Choose your face`} onClose={() => setOpen(false)}>
          <ErrorText error={error} />
          <div className="face-choices">{Array.from({ length: FACES }, (_, face) => choice(face))}</div>
        </Dialog>
      )}
    </>
  );
}
