import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import { api } from "../../api/client";
import { answer } from "../../api/problem";
import type { Match, Schemas } from "../../api/types";
import { explain } from "../../api/wording";
import { useGame } from "../../games/registry";
import { wordMove, wordReason } from "../../table/feedback/advice";
import { Shortcut } from "../../table/kit/Shortcut";
import { announce, toast } from "../../ui/Announcer";

/** The parts of a live table that offer a hint, and show it for as long as its step is open. */
export function useHint(match: Match | null) {
  // Not a query: asking is noted in the match's history, so nothing but a press may do it.
  const asking = useMutation({
    mutationFn: (id: string) => answer(api.GET("/api/v1/matches/{id}/hint", { params: { path: { id } } })),
    onError: (error) => toast(explain(error)),
  });
  if (!match?.hints_allowed || match.seat === null || match.status !== "playing") return {};
  const hint = asking.variables === match.id && asking.data?.step === match.step ? asking.data : null;
  return {
    suggested: hint?.move,
    tool: (
      <Shortcut
        letter="H"
        kind="quiet"
        busy={asking.isPending}
        idle={!match.legal_moves.length}
        onClick={() => hint || asking.mutate(match.id)}
      >
        {t`Hint`}
      </Shortcut>
    ),
    advice: hint ? <HintLine match={match} hint={hint} /> : undefined,
  };
}

export function HintLine({ match, hint }: { match: Match; hint: Schemas["Hint"] }) {
  const game = useGame(match.game);
  const [move, reason] = [wordMove(game, hint.move, match), wordReason(game, match, hint.reason)];
  useEffect(() => announce(`${move} ${reason}`), [move, reason]);
  return (
    <span className="hint-line">
      <b>{move}</b> {reason}
    </span>
  );
}
