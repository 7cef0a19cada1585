import { t } from "@lingui/core/macro";
import { cardList, rankName } from "../../cards/names";
import type { Advice } from "../../table/game";
import { mistakes } from "./mistakes";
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

    doubts_last_claim: () => t`It doubts their last claim, which ends the deal if it stands.`,
    catches_a_lie: ({ count }) =>
      t`It calls a sure lie: your hand and your part of the pile have ${count} of that rank.`,
    doubts_long_shot: () =>
      t`It doubts a claim that is true only if they had every card of that rank that is not yours.`,
    may_catch_a_lie: ({ count }) => t`If they are lying, it makes sure that they take the pile of ${count}.`,
    avoids_the_pile: ({ count }) => t`It does not risk a pile of ${count} on a claim that may be true.`,
    sheds_more: ({ count, instead }) => t`It sheds ${count} cards, not ${instead}.`,
    smaller_lie: ({ count, instead }) => t`It is a smaller lie: it claims ${count}, not ${instead}.`,
    better_backed: ({ count, instead }) =>
      t`You have had more of that rank, which leaves fewer to give you away: ${count}, not ${instead}.`,
    keeps_next_rank: ({ rank }) => t`It keeps the rank that you must claim on your next turn: ${rank}.`,
    fewer_ranks: ({ count, instead }) =>
      t`It leaves you fewer ranks to get rid of: ${count}, not ${instead}.`,
  },
  mistakes,
};
