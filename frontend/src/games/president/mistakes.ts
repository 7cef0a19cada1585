import { t } from "@lingui/core/macro";
import type { Advice } from "../../table/game";

export const mistakes: Advice["mistakes"] = {
  missed_way_out: () => ({
    title: t`Missing a sure way out`,
    advice: t`Near the end, play what nobody can top first, and your weakest cards last.`,
  }),
  split_group: () => ({
    title: t`Breaking up a group`,
    advice: t`Keep cards of a rank together, so that they go in one play.`,
  }),
  spent_high_card: () => ({
    title: t`Spending high cards too soon`,
    advice: t`Shed low cards first, and save high ones to win the lead when you need it.`,
  }),
  needless_pass: () => ({
    title: t`Passing too readily`,
    advice: t`Take a cheap chance to shed cards or to win the lead.`,
  }),
  weak_play: () => ({
    title: t`Making a play too easy to top`,
    advice: t`When the lead matters, play a higher rank or a larger group.`,
  }),
  poor_gift: () => ({
    title: t`Giving back the wrong cards`,
    advice: t`Give back low single cards, and keep your groups.`,
  }),
};
