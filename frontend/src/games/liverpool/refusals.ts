import { plural, t } from "@lingui/core/macro";
import type { Params } from "../../api/problem";
import type { Wording } from "../../api/wording";
import { shortName } from "../../cards/names";
import { rankLabel } from "../../cards/pack";

const MOST_NAMED = 7;

const list = (value: unknown) => [value ?? []].flat().map(String);

function named(value: unknown) {
  const cards = list(value).map(shortName);
  return cards.slice(0, MOST_NAMED).join(" ") + (cards.length > MOST_NAMED ? " …" : "");
}

function missing(params: Params) {
  const [count, sets, runs] = [Number(params.count), Number(params.sets), Number(params.runs)];
  const wanted = [
    ...list(params.ranks).map(rankLabel),
    ...list(params.cards).map(shortName),
    sets && plural(sets, { one: "a set", other: "# sets" }),
    runs && plural(runs, { one: "a run", other: "# runs" }),
  ]
    .filter(Boolean)
    .join(", ");
  const short = plural(count, { one: "# card short.", other: "# cards short." });
  return `${short} ${params.jokers ? t`Missing, before jokers: ${wanted}.` : t`Missing: ${wanted}.`}`;
}

/** Why a move was refused, and why a preview has no option. */
export const refusals: Wording = {
  must_answer: () => t`Answer Buy or Pass first.`,
  must_draw: () => t`Draw a card first.`,
  already_drawn: () => t`You have already drawn this turn.`,
  nothing_to_buy: () => t`No card is on offer now.`,
  discard_pile_empty: () => t`The discard pile is empty, so draw from the stock.`,
  card_not_held: () => t`That card is not in your hand.`,
  must_keep_a_card: () => t`Keep one card back: you go out by discarding it.`,
  already_down: () => t`You have laid down this round. Add to the melds instead.`,
  wrong_melds: () => t`Those melds are not this round's contract.`,
  meld_too_short(params) {
    const size = Number(params.size);
    return params.kind === "run"
      ? t`Each run needs ${size} cards this round.`
      : t`Each set needs ${size} cards this round.`;
  },
  meld_too_long(params) {
    const size = Number(params.size);
    return t`That meld must be exactly ${size} cards. You can add to it from your next turn.`;
  },
  too_many_cards(params) {
    const count = Number(params.count);
    return t`Lay down exactly ${count} cards. You can add more from your next turn.`;
  },
  must_use_whole_hand(params) {
    const cards = named(params.cards);
    return t`This round you lay down your whole hand. Left over: ${cards}`;
  },
  run_past_ace: () => t`A run stops at the ace, and never turns the corner.`,
  just_laid_down: () => t`You can add to melds from your next turn.`,
  no_swapping: () => t`A joker on the table stays where it is.`,
  joker_stays_in_set: () => t`A joker in a set stays where it is.`,
  no_joker_for_card: () => t`No joker in that run stands for this card.`,
  only_jokers: () => t`A meld cannot be all jokers.`,
  not_a_set: () => t`The cards of a set must be of one rank.`,
  too_many_jokers: () => t`There is no room for so many jokers. At most half of a set may be jokers.`,
  not_a_run: () => t`A run is consecutive cards of one suit.`,
  ace_is_low: () => t`Aces are low: nothing goes below an ace or above a king.`,
  not_down: () => t`Lay down your contract before adding to melds.`,
  card_does_not_fit: () => t`That card does not fit there.`,
  too_many_copies: () => t`The deck does not hold that many of one card.`,
  fits_no_meld: ({ cards }) =>
    list(cards).length > 1
      ? t`No one meld takes all of these. Add them separately.`
      : t`No meld takes this card.`,
  cards_missing: missing,
  stray_cards(params) {
    const cards = named(params.cards);
    return t`Not part of the contract: ${cards}`;
  },
  gap_in_run(params) {
    const cards = named(params.cards);
    return t`The nearest run needs ${cards} first.`;
  },
};
