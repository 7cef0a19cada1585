import { plural, t } from "@lingui/core/macro";
import { cardLabel } from "../../cards/pack";
import { type Game, loader } from "../../table/game";
import { length } from "../../table/options";
import { dealOf } from "../../table/words";

export const sevens: Game = {
  name: "sevens",
  title: () => t`Sevens`,
  blurb: () => t`Learnt in a minute. The art is in which card you hold back.`,
  steps: () => [
    { title: t`Open.`, text: t`Each suit's row starts at its seven.` },
    { title: t`Extend.`, text: t`Play the next card up or down, or knock and pay a chip.` },
    { title: t`Go out.`, text: t`The first empty hand takes the pot.` },
  ],
  emblem: ["6S", "7D", "8C"],
  seatCounts: [3, 4, 5, 6],
  options: () => [
    length(8),
    {
      name: "opening",
      label: t`Opening card`,
      about: () => t`Whoever holds it plays it first.`,
      usual: "7D",
      values: ["7C", "7D", "7H", "7S"].map((value) => {
        const card = cardLabel(value);
        return { value, label: card, summary: t`${card} opens` };
      }),
    },
    {
      name: "aces",
      label: t`Aces`,
      about: (aces) =>
        aces === "low"
          ? t`A row runs from the ace up to the king.`
          : t`A row runs from the two up to the ace.`,
      usual: "high",
      values: [
        { value: "high", label: t`High` },
        { value: "low", label: t`Low`, summary: t`Aces low` },
      ],
    },
  ],
  highestWins: true,
  score: (total) => plural(total, { one: "# chip", other: "# chips" }),
  progress: dealOf,
  load: loader(
    () => import("./ui"),
    () => import("./locales/zh.po"),
  ),
};
