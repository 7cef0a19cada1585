import { t } from "@lingui/core/macro";
import { cardList, rankName } from "../../cards/names";
import type { Advice } from "../../table/game";
import { verdicts } from "../../table/verdicts";
import type { CheatMatch } from "./types";

export const advice: Advice<CheatMatch> = {
  move(move) {
    if (move.type === "call") return t`Doubt it.`;
    if (move.type === "pass") return t`Believe it.`;
    const cards = cardList(move.cards);
    const rank = rankName(move.rank);
    return t`Put down the ${cards}, and claim the rank ${rank}.`;
  },
  reasons: {
    could_be_true: ({ count }) =>
      t`Your own cards do not rule it out, and a wrong call takes a pile of ${count}.`,
    free_call: () => t`It is their last claim, so a call costs you nothing.`,
    cannot_be_true: ({ count }) =>
      t`It cannot be true: your hand and your part of the pile have ${count} of that rank.`,
    needs_them_all: () => t`It is true only if they had every card of that rank that is not yours.`,
    nearly_out: ({ count }) => t`If it stands, their hand is down to ${count}.`,
    small_pile: ({ count }) => t`A wrong call would only take a pile of ${count}.`,
    goes_out: () => t`It is true, and empties your hand.`,
    is_true: () => t`It is true, so a call cannot hurt you.`,
    must_lie: () => t`You hold no rank that you may claim, so you have to lie.`,
    safe_bluff: () => t`It is a lie, but nobody holds enough of that rank to be sure of it.`,
    small_bluff: ({ count }) => t`It is a lie, but being caught costs little: the pile holds ${count}.`,
    ...verdicts,
  },
};
