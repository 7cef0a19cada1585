import { plural, t } from "@lingui/core/macro";
import { cardLabel } from "../../cards/pack";
import { defineGame } from "../../table/game";
import { length } from "../../table/options";
import { definition } from "./definition";

export const sevens = defineGame(definition, {
  title: () => t`Sevens`,
  blurb: () => t`Build from sevens.`,
  steps: () => [
    { title: t`Open.`, text: t`Each suit's row starts at its seven.` },
    { title: t`Extend.`, text: t`Play the next card up or down, or knock and pay a chip.` },
    { title: t`Go out.`, text: t`The first empty hand takes the pot.` },
  ],
  emblem: ["6S", "7D", "8C"],
  colour: "#1a6144",
  options: () => ({
    deals: length(),
    opening: {
      label: t`Opening card`,
      about: t`Whoever holds it plays it first.`,
      values(value) {
        const card = cardLabel(value);
        return { label: card, summary: t`${card} opens` };
      },
    },
    aces: {
      label: t`Aces`,
      values: {
        high: { label: t`High`, about: t`A row runs from the two up to the ace.` },
        low: { label: t`Low`, summary: t`Aces low`, about: t`A row runs from the ace up to the king.` },
      },
    },
  }),
  score: (total) => plural(total, { one: "# chip", other: "# chips" }),
  pricesOwnScore: true,
  ui: () => import("./ui"),
  catalogue: (language) => import(`./locales/${language}.po`),
});
