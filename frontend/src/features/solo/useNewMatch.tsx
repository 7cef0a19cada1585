import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { api } from "../../api/client";
import { justDealt } from "../../api/matches";
import { asProblem, unwrap } from "../../api/problem";
import { queryClient } from "../../api/queries";
import { ensurePlayer } from "../../api/session";
import type { Match } from "../../api/types";
import { canPlayOffline, offlinePlay } from "../../device/offline";
import { useLateNavigate } from "../../lib/useLateNavigate";
import { OfflineSwitch } from "../../shell/OfflineSwitch";
import { ErrorText, titleOf } from "../../shell/states";
import type { Level } from "../../table/levels";
import type { Options } from "../../table/options";
import { toast } from "../../ui/Announcer";
import { Confirm, Dialog } from "../../ui/Dialog";

/** Starts a solo match and goes to it. Render `prompt`, which asks before replacing one and reports a failure. */
export function useNewMatch(game: Match["game"], setup: { bots: Level[]; options: Options } | "rated") {
  const navigate = useLateNavigate();
  const { mutate, reset, error, isPending } = useMutation({
    async mutationFn(replace: boolean): Promise<{ id: string }> {
      if (setup !== "rated" && offlinePlay.get().ready) {
        const [{ engine }, { startMatch }] = await Promise.all([
          import("../../device/engine"),
          import("../../device/matches"),
        ]);
        if (!engine.ready.get()) toast(t`Shuffling…`);
        return startMatch({ game, ...setup }, replace);
      }
      await ensurePlayer();
      const body = setup === "rated" ? { game, rated: true } : { game, ...setup, replace };
      const match = await unwrap(api.POST("/api/v1/matches", { body }));
      if (setup !== "rated") justDealt.add(match.id); // A rated one may have been resumed.
      return match;
    },
    onSuccess({ id }) {
      navigate(`/matches/${id}`);
    },
    // The list reloads even after an error, because another tab or a lost response may have begun a match.
    onSettled: () => void queryClient.invalidateQueries({ queryKey: ["matches"] }),
  });
  const prompt =
    error &&
    // `SignInEnded` already reports an expired session.
    asProblem(error).status !== 401 &&
    (asProblem(error).code === "match_in_progress" ? (
      <Confirm
        title={t`Start a new match?`}
        action={t`Start anew`}
        onConfirm={() => mutate(true)}
        onClose={reset}
      >
        <p>{t`You have a match of this game in progress. A new one ends it for good.`}</p>
      </Confirm>
    ) : (
      <Dialog title={titleOf(error)} onClose={reset}>
        <ErrorText error={error} />
        {setup !== "rated" && asProblem(error).transient && canPlayOffline() && <OfflineSwitch />}
      </Dialog>
    ));
  return { start: () => mutate(false), busy: isPending, prompt };
}
