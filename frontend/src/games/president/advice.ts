import { t } from "@lingui/core/macro";
import { cardList } from "../../cards/names";
import type { Advice } from "../../table/game";
import { mistakes } from "./mistakes";
import type { PresidentMatch } from "./types";

export const advice: Advice<PresidentMatch> = {
  move(move) {
    if (move.type === "pass") return t({ message: "Pass.", context: "play no card" });
    const cards = cardList(move.cards);
    return move.type === "give" ? t`Give the ${cards}.` : t`Play the ${cards}.`;
  },
  reasons: {
    lowest_cards: () => t`You have nothing lower to give.`,
    splits_nothing: () => t`It breaks up none of your groups.`,
    cannot_top: () => t`You have nothing that tops it.`,
    keeps_group: ({ rank }) => t`Your lowest play would break up your cards of rank ${rank}.`,
    saves_rank: ({ rank }) => t`Your lowest play is of rank ${rank}, and you save it for a later trick.`,
    goes_out: () => t`It empties your hand.`,
    cannot_be_topped: () => t`By the cards that are left, nobody can top it.`,
    skips_seat: ({ name }) => t`It equals the last play, and so skips ${name}.`,
    lowest_play: () => t`It is the lowest rank that you can play.`,

    sure_way_out: () => t`You are then sure to go out: nobody can top any of your plays before the last.`,
    sheds_cards: ({ cards }) => t`It gets rid of your ${cards}.`,
    saves_cards: ({ cards }) => t`It saves your ${cards} for a later trick.`,
    keeps_together: ({ rank }) => t`It keeps your cards of rank ${rank} together.`,
    keeps_higher: ({ rank }) => t`It parts with lower cards, and keeps what you have of rank ${rank}.`,
    keeps_some: ({ count, rank }) => t`It keeps ${count} more of rank ${rank} for a later trick.`,
    sheds_more: ({ count, instead }) => t`It sheds ${count} cards, not ${instead}.`,
    harder_to_top: ({ count, instead }) => t`Fewer ranks are left that can top it: ${count}, not ${instead}.`,
  },
  mistakes,
};
