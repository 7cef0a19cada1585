import "./hint.css";
import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { api } from "../api/client";
import { answer } from "../api/problem";
import type { Match, Schemas } from "../api/types";
import { explain } from "../api/wording";
import { useGame } from "../games/registry";
import { Shortcut } from "../table/Shortcut";
import { toast } from "../ui/Announcer";
import { wordMove, wordReason } from "./advice";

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
        className="hint-button"
        busy={asking.isPending || !match.legal_moves.length}
        onClick={() => hint || asking.mutate(match.id)}
      >
        {t`Hint`}
      </Shortcut>
    ),
    notice: <div role="status">{hint && <HintLine match={match} hint={hint} />}</div>,
  };
}

function HintLine({ match, hint }: { match: Match; hint: Schemas["Hint"] }) {
  const game = useGame(match.game);
  return (
    <p className="hint-line">
      <b>{wordMove(game, hint.move)}</b> {wordReason(game, match, hint.reason)}
    </p>
  );
}
