import { t } from "@lingui/core/macro";
import { defineGame } from "../../table/game";
import { length, yesOrNo } from "../../table/options";
import { definition } from "./definition";

export const durak = defineGame(definition, {
  title: () => t`Durak`,
  blurb: () => t`Attack and defend.`,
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
    throwers: {
      label: t`Who throws in`,
      values: {
        all: { label: t`Everyone`, about: t`Any player may add cards to an attack.` },
        neighbours: {
          label: t`Neighbours`,
          summary: t`Neighbours only`,
          about: t`Only the players on either side of the defender may add cards to an attack.`,
        },
      },
    },
    first_bout: {
      label: t`Most cards in the first attack`,
      values: {
        5: {
          label: "5",
          summary: t`First bout of five`,
          about: t`An attack has at most five cards, not six, until someone has beaten one off.`,
        },
        6: { label: "6", about: t`Every attack may have up to six cards.` },
      },
    },
  }),
  ui: () => import("./ui"),
  catalogue: (language) => import(`./locales/${language}.po`),
});
