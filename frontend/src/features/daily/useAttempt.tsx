import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { api } from "../../api/client";
import { unwrap } from "../../api/problem";
import { ensurePlayer } from "../../api/session";
import type { Wording } from "../../api/wording";
import { useLateNavigate } from "../../lib/useLateNavigate";
import { ErrorText } from "../../shell/states";
import { Confirm } from "../../ui/Dialog";
import { fetchDaily, type GameName } from "./days";

const refusals: Wording = {
  daily_ended: () => t`This Daily's date is over. Once it closes, you can play it unranked.`,
};

/** Starts or resumes the player's attempt, and goes to it. Render `prompt`, which warns first and reports a failure. */
export function useAttempt(game: GameName, date?: string) {
  const navigate = useLateNavigate();
  const { mutate, reset, data, error, isPending } = useMutation({
    async mutationFn(warned: boolean) {
      // The page's own copy may be older than another tab's attempt, so the Daily is fetched again.
      const [daily] = await Promise.all([fetchDaily(game, date), ensurePlayer()]);
      if (daily.previewed && !daily.closed && !warned) return "previewed" as const;
      const path = { game, date: daily.date };
      return unwrap(api.POST("/api/v1/daily/{game}/{date}/attempt", { params: { path } }));
    },
    onSuccess: (match) => match !== "previewed" && navigate(`/matches/${match.id}`),
  });
  const prompt =
    data === "previewed" ? (
      <Confirm
        title={t`For your circles only`}
        action={t`Play here`}
        onConfirm={() => mutate(true)}
        onClose={reset}
      >
        <p>{t`This browser has already shown these deals to another player. If you play them here, your result counts in your circles, but not on the boards for everyone.`}</p>
      </Confirm>
    ) : (
      <ErrorText error={error} wording={refusals} />
    );
  return { start: () => mutate(false), busy: isPending, prompt };
}
