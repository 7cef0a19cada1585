import { t } from "@lingui/core/macro";
import { defineGame } from "../../table/game";
import { length, yesOrNo } from "../../table/options";
import { definition } from "./definition";

export const durak = defineGame(definition, {
  title: () => t`Durak`,
  blurb: () => t`Attack, defend, and don't be the fool.`,
  steps: () => [
    { title: t`Attack.`, text: t`Lead a card at your neighbour. Others throw in its rank.` },
    { title: t`Defend.`, text: t`Beat each card with a higher one or a trump, or take them all.` },
    { title: t`Get out.`, text: t`Whoever is left holding cards is the fool.` },
  ],
  emblem: ["6H", "AS", null],
  colour: "#722e39",
  options: () => ({
    deals: length(),
    transfer: yesOrNo(
      t`Transfers`,
      {
        summary: t`With transfers`,
        about: t`A defender may add a card of the same rank, and pass the attack on.`,
      },
      { about: t`A defender must beat the attack or take it.` },
    ),
  }),
  ui: () => import("./ui"),
  catalogue: (language) => import(`./locales/${language}.po`),
});
