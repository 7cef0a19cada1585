import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import type { Match } from "../../api/types";
import { explain } from "../../api/wording";
import { announce, toast } from "../../ui/Announcer";
import type { GameUI } from "../game";
import { Shortcut } from "../kit/Shortcut";
import type { MatchSource } from "../source";
import { moveText, reasonText } from "./advice";

/** Returns the Hint button, and the hint for as long as its step is open. */
export function useHint(game: GameUI, source: MatchSource, match: Match) {
  // This is not a query, because each hint is noted in the match's history, so only a press may ask for one.
  const { data, mutate, isPending } = useMutation({
    mutationFn: async () => source.hint?.(),
    onError: (error) => toast(explain(error)),
  });
  const allowed = source.hint && match.hints_allowed && match.seat !== null && match.status === "playing";
  const hint = allowed && data?.step === match.step ? data : undefined;
  const [move, reason] = hint ? [moveText(game, hint.move, match), reasonText(game, match, hint.reason)] : [];
  useEffect(() => {
    if (move !== undefined) announce(`${move} ${reason}`);
  }, [move, reason]);
  return {
    move: hint?.move,
    button: allowed && (
      <Shortcut
        letter="H"
        kind="quiet"
        busy={isPending}
        idle={!match.legal_moves.length}
        onClick={() => hint || mutate()}
      >
        {t`Hint`}
      </Shortcut>
    ),
    line: hint && (
      <span className="hint-line">
        <b>{move}</b> {reason}
      </span>
    ),
  };
}
