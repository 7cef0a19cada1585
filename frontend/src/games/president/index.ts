import { t } from "@lingui/core/macro";
import { defineGame } from "../../table/game";
import { length, yesOrNo } from "../../table/options";
import { definition } from "./definition";

export const president = defineGame(definition, {
  title: () => t`President`,
  blurb: () => t`Go out first.`,
  steps: () => [
    { title: t`Lead.`, text: t`Play one card, or several of a rank.` },
    { title: t`Climb.`, text: t`Play as many of a higher rank, or pass. Twos are highest.` },
    { title: t`Rule.`, text: t`First out is President, and trades cards with the last.` },
  ],
  emblem: ["2S", "2H", "KD"],
  colour: "#634e17",
  options: () => ({
    deals: length(),
    pass_is_final: yesOrNo(
      t`A pass is final`,
      { summary: t`Passes are final`, about: t`Once you pass, you are out of the trick.` },
      { about: t`You are asked again after each play.` },
    ),
    equal: {
      label: t`Playing the same rank`,
      values: {
        no: { label: t`No`, about: t`Each play must be of a higher rank than the last.` },
        plays: {
          label: t`Yes`,
          summary: t`Same rank allowed`,
          about: t`You may play the same rank as the last play, as well as a higher one.`,
        },
        skips: {
          label: t`Yes, and skip`,
          summary: t`Same rank skips`,
          about: t`You may play the same rank as the last play, and the next player is then skipped.`,
        },
      },
    },
    leader: {
      label: t`Who leads a new deal`,
      values: {
        president: {
          label: t({ message: "President", context: "title" }),
          about: t`Whoever came first in a deal starts the next.`,
        },
        scum: {
          label: t`Scum`,
          summary: t`The Scum leads`,
          about: t`Whoever came last in a deal starts the next.`,
        },
      },
    },
  }),
  ui: () => import("./ui"),
  catalogue: (language) => import(`./locales/${language}.po`),
});
