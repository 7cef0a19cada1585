import { t } from "@lingui/core/macro";
import { defineGame } from "../../table/game";
import { length } from "../../table/options";
import { definition } from "./definition";

export const cheat = defineGame(definition, {
  title: () => t`Cheat`,
  blurb: () => t`Lie convincingly.`,
  steps: () => [
    { title: t`Claim.`, text: t`Put cards face down and name their rank, truly or not.` },
    { title: t`Doubt.`, text: t`Anyone may call it. Whoever is wrong takes the pile.` },
    { title: t`Go out.`, text: t`The first empty hand ends the deal.` },
  ],
  emblem: [null, "AH", null],
  colour: "#4e3a75",
  options: () => ({
    deals: length(),
    ranks: {
      label: t`Ranks to claim`,
      values: {
        adjacent: {
          label: t`Up or down`,
          about: t`The last rank or one next to it, and any on an empty pile.`,
        },
        ascending: {
          label: t`Always up`,
          summary: t`Ranks always go up`,
          about: t`Aces first, and then always one rank higher.`,
        },
      },
    },
  }),
  ui: () => import("./ui"),
  catalogue: (language) => import(`./locales/${language}.po`),
});
