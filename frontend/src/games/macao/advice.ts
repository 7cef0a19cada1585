import { t } from "@lingui/core/macro";
import { cardList, suitName } from "../../cards/names";
import type { Advice } from "../../table/game";
import { mistakes } from "./mistakes";
import type { MacaoMatch } from "./types";

export const advice: Advice<MacaoMatch> = {
  move(move, match) {
    if (move.type === "call") return t`Call Macao.`;
    if (move.type === "draw") return t`Draw.`;
    if (move.type === "keep") return t`Keep the card.`;
    if (move.type === "wait") return t`Wait.`;
    const cards = cardList(move.cards);
    if (!move.suit || match?.view.hand?.length === 1) return t`Play the ${cards}.`;
    const suit = suitName(move.suit);
    return t`Play the ${cards}, and name ${suit}.`;
  },
  reasons: {
    call_first: () => t`You can play down to one card, and without a call that costs five.`,
    turns_to_miss: () => t`You still have a turn to miss.`,
    nothing_fits: () => t`None of your cards fits.`,
    does_not_fit: ({ card }) => t`The ${card} that you drew does not fit.`,
    plays_drawn_card: () => t`It gets rid of the card that you have just drawn.`,
    only_card: () => t`It is the only card of yours that fits.`,
    keeps_card: ({ card }) => t`You keep the ${card} for later.`,
    goes_out: () => t`It empties your hand, and ends the deal.`,
    sends_penalty: ({ count }) => t`The next player then faces a penalty of ${count} cards.`,
    cancels_penalty: ({ count }) => t`It cancels the penalty of ${count} cards.`,
    sends_wait: () => t`The next player must wait, unless they can answer with an ace.`,
    forces_wait: () => t`The next player must miss a turn.`,
    sheds_several: ({ count }) => t`It gets rid of ${count} cards at once.`,
    stays_in_suit: ({ suit }) => t`The suit is then ${suit}, which you still hold.`,

    avoids_five_cards: () => t`It spares you the five cards for going down to one without calling Macao.`,
    down_to_one: () => t`It lets you play down to one card this turn.`,
    sheds_cards: ({ cards }) => t`It gets rid of your ${cards}.`,
    sheds_more: ({ count, instead }) => t`It sheds ${count} cards, not ${instead}.`,
    keeps_power_card: ({ card }) => t`It keeps a power card, your ${card}, for when you need it.`,
    keeps_together: ({ rank }) => t`It keeps your cards of rank ${rank} together.`,
    longer_suit: ({ suit, count, instead }) =>
      t`The suit is then ${suit}, and you hold more to follow with: ${count}, not ${instead}.`,
  },
  mistakes,
};
