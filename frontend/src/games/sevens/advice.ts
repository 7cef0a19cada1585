import { t } from "@lingui/core/macro";
import { cardName } from "../../cards/names";
import type { Advice } from "../../table/game";
import type { SevensMatch } from "./types";

export const advice: Advice<SevensMatch> = {
  move(move) {
    if (move.type === "knock") return t`Knock.`;
    const card = cardName(move.card);
    return t`Play the ${card}.`;
  },
  reasons: {
    nothing_fits: () => t`None of your cards fits.`,
    only_card: () => t`It is the only card of yours that fits.`,
    goes_out: () => t`It is your last card, and wins the deal.`,
    opens_nothing: () => t`It opens nothing for the others.`,
    opens_the_way: ({ card }) => t`It opens the way to your ${card}.`,
    holds_back: ({ card, count }) => t`You keep the ${card}, which holds up ${count} of the others' cards.`,
    keeps_a_safe_card: ({ card }) => t`You keep the ${card} for a turn when nothing else fits.`,
    best_card: () => t`No card rated higher.`,
    too_close: () => t`Another card rated higher, but by too little to count.`,
    hard_agrees: () => t`Another card rated higher, but Hard would have played yours too.`,
  },
};
