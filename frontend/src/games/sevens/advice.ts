import { t } from "@lingui/core/macro";
import { cardName } from "../../cards/names";
import type { Advice } from "../../table/game";
import { mistakes } from "./mistakes";
import type { SevensMatch } from "./types";

/** No coach says these now, but reviews that release 1.1 stored do. */
const retired: Advice["reasons"] = {
  best_card: () => t`No card rated higher.`,
  too_close: () => t`Another card rated higher, but by too little to count.`,
  hard_agrees: () => t`Another card rated higher, but Hard would have played yours too.`,
};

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

    longer_wait: ({ card, count, instead }) =>
      t`It starts on the longer way: your ${card} waits for ${count} of the others' cards, not ${instead}.`,
    frees_more: ({ count, instead }) => t`More of your own cards wait behind it: ${count}, not ${instead}.`,
    ...retired,
  },
  mistakes,
};
