import { t } from "@lingui/core/macro";
import type { Advice } from "../../table/game";

export const mistakes: Advice["mistakes"] = {
  forgot_call: () => ({
    title: t`Forgetting to call`,
    advice: t`Call Macao before any play that leaves you one card.`,
  }),
  needless_draw: () => ({
    title: t`Not playing when you could`,
    advice: t`Play a card that fits, unless you have good reason to save it.`,
  }),
  shed_too_few: () => ({
    title: t`Shedding too few cards`,
    advice: t`Look for the play that gets rid of the most cards.`,
  }),
  spent_power_card: () => ({
    title: t`Spending a power card`,
    advice: t`Play plain cards first, and save sevens, jokers and defences.`,
  }),
  missed_attack: () => ({
    title: t`Letting the next player off`,
    advice: t`Send a penalty or an ace when the next player is close to going out.`,
  }),
  wrong_suit: () => ({
    title: t`Leaving the wrong suit`,
    advice: t`End your turn in the suit that you hold most of.`,
  }),
  wrong_card: () => ({
    title: t`Playing your cards in the wrong order`,
    advice: t`Play lone cards first, and keep those that can go together.`,
  }),
};
