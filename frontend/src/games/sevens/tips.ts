import { t } from "@lingui/core/macro";
import type { GameUI } from "../../table/game";
import { cardsOf } from "../../table/kit/legal";
import type { SevensMatch } from "./types";

export const tips: GameUI<SevensMatch>["tips"] = (match) => {
  const fitting = cardsOf(match.legal_moves).length;
  const held = match.view.hand?.length ?? 0;
  return {
    play: fitting > 0 && {
      about: "hand",
      text: t`Be the first with no cards. Each suit grows up and down from its 7.`,
    },
    knock: !fitting && { about: "actions", text: t`A knock skips your turn, and costs a chip.` },
    choose: fitting > 1 && {
      about: "hand",
      text: t`Play toward your own high and low cards. Hold back those that only help others.`,
    },
    finish: held <= 4 && {
      about: "hand",
      text: t`Go out first to win the pot, and a chip for each card that the others hold.`,
    },
  };
};
