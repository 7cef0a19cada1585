import { t } from "@lingui/core/macro";
import type { Move, Schemas } from "../api/types";
import type { Wording } from "../api/wording";
import type { Rendition } from "../games/game";

const anyGame: Wording = {
  only_move: () => t`It is your only move.`,
  hard_prefers: () => t`It is what Hard would do.`,
};

/** Empty for a code that is newer than this page. */
export const wordReason = (game: Rendition, { code, params }: Schemas["Reason"]) =>
  (game.advice?.reasons[code] ?? anyGame[code])?.(params) ?? "";

export const wordMove = (game: Rendition, move: Move) => game.advice?.move(move) ?? "";
