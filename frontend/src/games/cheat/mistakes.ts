import { t } from "@lingui/core/macro";
import type { Advice } from "../../table/game";

export const mistakes: Advice["mistakes"] = {
  missed_call: () => ({
    title: t`Believing too much`,
    advice: t`Doubt a claim that your own cards make unlikely, and always a last one.`,
  }),
  rash_call: () => ({
    title: t`Doubting too freely`,
    advice: t`The larger the pile, the surer you should be before you doubt.`,
  }),
  needless_lie: () => ({
    title: t`Lying without need`,
    advice: t`Tell the truth when you can, above all on a large pile.`,
  }),
  risky_lie: () => ({
    title: t`Telling a lie that is easy to catch`,
    advice: t`Keep a lie small, and name a rank that you hold yourself.`,
  }),
  shed_too_few: () => ({
    title: t`Shedding too few cards`,
    advice: t`Put down all that you hold of the rank, and slip in more when it is safe.`,
  }),
  wrong_cards: () => ({
    title: t`Putting down the wrong cards`,
    advice: t`Shed lone cards, and keep the ranks that you can soon claim truly.`,
  }),
};
