import { t } from "@lingui/core/macro";
import type { Advice } from "../../table/game";

export const mistakes: Advice["mistakes"] = {
  spent_trump: () => ({
    title: t`Spending a trump`,
    advice: t`Save your trumps for the end, even if you must take a few low cards.`,
  }),
  spent_good_card: () => ({
    title: t`Parting with a good card`,
    advice: t`Use the lowest card that does the job, and keep the high ones.`,
  }),
  poor_attack: () => ({
    title: t`Attacking with the wrong card`,
    advice: t`Lead a rank that you have more of, or a card that the defender will find hard to beat.`,
  }),
  missed_throw_in: () => ({
    title: t`Not throwing in`,
    advice: t`Throw in your weak cards whenever their rank is on the table.`,
  }),
  needless_take: () => ({
    title: t`Taking too readily`,
    advice: t`Beat an attack when you can do it cheaply, since taking also costs your turn.`,
  }),
  poor_defence: () => ({
    title: t`Defending the wrong way`,
    advice: t`Look for a transfer, or a rank that is on the table already.`,
  }),
  lost_ending: () => ({
    title: t`Losing a won ending`,
    advice: t`With two players left and no stock, work out the other hand and plan to the end.`,
  }),
};
