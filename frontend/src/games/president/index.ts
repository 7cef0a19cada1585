import { t } from "@lingui/core/macro";
import { defineGame } from "../../table/game";
import { length, yesOrNo } from "../../table/options";
import { definition } from "./definition";

export const president = defineGame(definition, {
  title: () => t`President`,
  blurb: () => t`Beat the last play, and go out first.`,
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
  }),
  ui: () => import("./ui"),
  catalogue: (language) => import(`./locales/${language}.po`),
});
