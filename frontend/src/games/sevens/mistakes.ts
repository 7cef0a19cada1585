import { t } from "@lingui/core/macro";
import type { Advice } from "../../table/game";

export const mistakes: Advice["mistakes"] = {
  early_seven: () => ({
    title: t`Opening a seven too early`,
    advice: t`Hold a seven while its suit is mostly the others' cards.`,
  }),
  released_block: () => ({
    title: t`Letting a block go`,
    advice: t`Play first the cards that free the fewest of the others' cards.`,
  }),
  late_opening: () => ({
    title: t`Leaving your far cards too late`,
    advice: t`Open the way early to your highest and lowest cards, since they need the others' help.`,
  }),
  spent_safe_card: () => ({
    title: t`Spending a safe card`,
    advice: t`Save a card that helps nobody for a turn when nothing else fits.`,
  }),
  wrong_row: () => ({
    title: t`Choosing the wrong row`,
    advice: t`Between like cards, play the one with more of your own behind it.`,
  }),
};
