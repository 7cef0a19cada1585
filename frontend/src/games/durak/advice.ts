import { t } from "@lingui/core/macro";
import { cardName } from "../../cards/names";
import type { Advice } from "../../table/game";
import { verdicts } from "../../table/verdicts";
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
    ...verdicts,
  },
};
