import { t } from "@lingui/core/macro";
import { cardName } from "../../cards/names";
import type { Advice } from "../../table/game";
import { mistakes } from "./mistakes";
import type { LiverpoolMatch, LiverpoolMove } from "./types";

function move(move: LiverpoolMove) {
  const card = "card" in move ? cardName(move.card) : "";
  switch (move.type) {
    case "buy":
      return t`Buy it.`;
    case "pass":
      return t`Pass.`;
    case "draw":
      return move.from === "stock" ? t`Draw from the stock.` : t`Take the discard.`;
    case "lay_down":
      return t`Lay down.`;
    case "add":
      return t`Add the ${card}.`;
    case "swap":
      return t`Swap the ${card} for the joker.`;
    case "discard":
      return t`Discard the ${card}.`;
  }
}

const reasons: Advice["reasons"] = {
  makes_contract: ({ points }) => t`You have the contract, and it takes ${points} points out of your hand.`,
  sheds_points: ({ points }) => t`It takes ${points} points out of your hand.`,
  takes_joker: () => t`A joker can stand for any card.`,
  swaps_for_joker: ({ card }) => t`The ${card} can be swapped for a joker on the table.`,
  whole_hand_to_lay: () => t`Your whole hand must go into your melds, and a buy would bring two more cards.`,
  puts_you_out: ({ card }) => t`With the ${card} you can go out this turn.`,
  completes_contract: ({ card }) => t`The ${card} completes your contract.`,
  nearer_contract: ({ card }) => t`The ${card} brings you nearer the contract.`,
  joins_contract: ({ card }) => t`You have the contract, and can lay the ${card} down with it.`,
  goes_with: ({ card, cards }) => t`The ${card} goes with your ${cards}.`,
  fits_table: ({ card }) => t`The ${card} fits a meld on the table.`,
  more_cards: ({ count }) => t`You are ${count} short of the contract, and a buy also brings a fresh card.`,
  cheaper_card: ({ card, other }) =>
    t`The ${card} counts for less than your ${other}, which you can then discard.`,
  has_contract: () => t`You already have the contract.`,
  not_needed: ({ card }) => t`The ${card} brings you no nearer the contract.`,
  does_not_fit: ({ card }) => t`The ${card} fits no meld on the table.`,
  not_worth_buying: ({ card }) => t`The ${card} could help, but Hard would not take two more cards for it.`,
  stock_is_better: ({ card }) => t`The ${card} could help, but Hard would rather try a fresh card.`,
  goes_out: () => t`It is your last card, and ends the round.`,
  withholds: ({ other, name }) => t`It keeps your ${other} from ${name}, who could add it to the table.`,
  withholds_rank: ({ other, name, cards }) =>
    t`It keeps your ${other} from ${name}, who has picked up: ${cards}.`,
  sheds_before_end: ({ points, name }) => t`${name} may go out soon, so shed its ${points} points.`,
  dearest_card: ({ points }) => t`At ${points} points, no card in your hand counts for more.`,
  spare_card: () => t`You are just as near the contract without it.`,

  spares_two_cards: () => t`It spares you two more cards to get rid of.`,
  lets_you_out: () => t`It lets you go out this turn.`,
  melds_cards: ({ cards }) => t`It puts your ${cards} on the table, and you still get to discard.`,
  makes_room: ({ card }) => t`Your ${card} then fits the table too.`,
  keeps_joker: () => t`It keeps your joker, which can stand for any card.`,
  sheds_more_points: ({ points, instead }) => t`It takes ${points} points out of your hand, not ${instead}.`,
  keeps_partners: ({ other, cards }) => t`It keeps your ${other}, which goes with your ${cards}.`,
  keeps_addition: ({ other }) => t`It keeps your ${other}, which fits a meld on the table.`,
};

/** No coach says these now, but reviews that release 1.1 stored do. */
const retired: Advice["reasons"] = {
  missed_lay_down: ({ cards }) => t`You had the contract: ${cards}.`,
  missed_addition: ({ cards }) => t`You could have added to the table: ${cards}.`,
  missed_swap: ({ card }) => t`You could have swapped the ${card} for a joker.`,
  missed_going_out: ({ cards }) => t`You could have gone out by adding: ${cards}.`,
  missed_way_out: ({ card }) => t`With the ${card} you could have gone out that turn.`,
  fed_addition: ({ card, name }) => t`${name} was down, and could add the ${card} to the table.`,
  fed_collector: ({ name, cards }) => t`${name} had picked up that rank: ${cards}.`,
  poor_discard: ({ card }) => t`The ${card} was worth keeping.`,
  missed_discard: ({ card }) => t`The ${card} was worth more to you than a fresh card.`,
  poor_draw: ({ card }) => t`A fresh card was a better chance than the ${card}.`,
  missed_buy: ({ card }) => t`The ${card} was worth buying.`,
  poor_buy: ({ card }) => t`The ${card} was not worth two more cards in your hand.`,
};

export const advice: Advice<LiverpoolMatch> = { move, reasons: { ...reasons, ...retired }, mistakes };
