import { t } from "@lingui/core/macro";
import { fittingCards, type SevensMatch } from "./types";

export function tips(match: SevensMatch) {
  const fitting = fittingCards(match).length;
  const held = match.view.hand?.length ?? 0;
  return {
    play:
      fitting > 0 && t`Empty your hand first. Each suit grows up and down from its 7: play a raised card.`,
    knock: !fitting && t`When nothing fits you must knock, which costs a chip.`,
    choose: fitting > 1 && t`Play toward your own high and low cards. Hold back those that only help others.`,
    finish: held <= 4 && t`Go out first to win the pot, and a chip for each card that the others hold.`,
  };
}
