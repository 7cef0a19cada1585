import { t } from "@lingui/core/macro";
import { cardList } from "../../cards/names";
import type { Advice } from "../../table/game";
import { verdicts } from "../../table/verdicts";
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
    lowest_play: () => t`It is the lowest rank that you can play.`,
    ...verdicts,
  },
};
