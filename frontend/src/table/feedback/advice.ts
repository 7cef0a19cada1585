import { t } from "@lingui/core/macro";
import type { Match, Move, Schemas } from "../../api/types";
import type { Advice, GameUI } from "../game";

const anyGame: Advice["reasons"] = {
  only_move: () => t`It is your only move.`,
  hard_prefers: () => t`It is what Hard would do.`,
};

/** Empty for a code that is newer than this page. */
export const wordReason = (game: GameUI, match: Match, { code, params }: Schemas["Reason"]) =>
  (game.advice?.reasons[code] ?? anyGame[code])?.(params, match) ?? "";

export const wordMove = (game: GameUI, move: Move, match?: Match) => game.advice?.move(move, match) ?? "";
