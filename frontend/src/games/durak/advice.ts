import { t } from "@lingui/core/macro";
import { cardName } from "../../cards/names";
import type { Advice } from "../../table/game";
import { mistakes } from "./mistakes";
import type { DurakMatch } from "./types";

export const advice: Advice<DurakMatch> = {
  move(move) {
    if (move.type === "take") return t`Take the cards.`;
    if (move.type === "pass") return t({ message: "Pass.", context: "play no card" });
    const card = cardName(move.card);
    if (move.type === "attack") return t`Attack with the ${card}.`;
    if (move.type === "transfer") return t`Transfer with the ${card}.`;
    const against = cardName(move.against);
    return t`Beat the ${against} with the ${card}.`;
  },
  reasons: {
    nothing_to_throw: () => t`None of your cards has a rank that is on the table.`,
    keeps_card: ({ card }) => t`You keep the ${card} for later.`,
    cannot_beat: ({ card }) => t`You have nothing that beats the ${card}.`,
    passes_it_on: ({ count }) => t`The next player must then answer all ${count} cards.`,
    cheapest_defence: ({ card }) => t`It is your cheapest card that beats the ${card}.`,
    no_new_rank: () => t`Its rank is already on the table, so it lets nothing new be thrown in.`,
    defender_takes_it: () => t`The defender is taking, so you are rid of it.`,
    unbeatable: () => t`The defender cannot have a card that beats it.`,
    has_a_twin: ({ card }) => t`You may get to throw in your ${card} after it.`,
    cheapest_attack: () => t`You have no cheaper card to attack with.`,
    wins_the_ending: () =>
      t`Every card is known now, and from here you can get out first, whatever the reply.`,

    presses_defender: () => t`It rids you of a card, and gives the defender one more to beat.`,
    beats_it: ({ card, count }) => t`It beats the ${card}, where taking adds at least ${count} to your hand.`,
    keeps_trump: ({ card }) => t`It keeps a trump, your ${card}.`,
    cheaper_card: ({ card }) => t`It spends a lower card, and keeps your ${card}.`,
    harder_to_beat: ({ count, instead }) =>
      t`Fewer of the cards that the defender may hold can beat it: ${count}, not ${instead}.`,
    keeps_together: ({ rank }) => t`It keeps your cards of rank ${rank} together.`,
    keeps_suit: ({ card }) => t`It keeps your ${card}, the only card that you have of its suit.`,
  },
  mistakes,
};
