import { t } from "@lingui/core/macro";
import { type Game, loader } from "../../table/game";
import { length } from "../../table/options";
import { dealOf, points } from "../../table/words";

export const cheat: Game = {
  name: "cheat",
  title: () => t`Cheat`,
  blurb: () => t`Lie with a straight face, and catch the others at it.`,
  steps: () => [
    { title: t`Claim.`, text: t`Put cards face down and name their rank, truly or not.` },
    { title: t`Doubt.`, text: t`Anyone may call it. Whoever is wrong takes the pile.` },
    { title: t`Go out.`, text: t`The first empty hand ends the deal.` },
  ],
  emblem: [null, "AH", null],
  seatCounts: [3, 4, 5, 6],
  options: () => [
    length(3),
    {
      name: "ranks",
      label: t`Ranks to claim`,
      about: (ranks) =>
        ranks === "ascending"
          ? t`Aces first, and then always one rank higher.`
          : t`The last rank or one next to it, and any on an empty pile.`,
      usual: "adjacent",
      values: [
        { value: "adjacent", label: t`Up or down` },
        { value: "ascending", label: t`Always up`, summary: t`Ranks always go up` },
      ],
    },
  ],
  highestWins: false,
  score: points,
  progress: dealOf,
  load: loader(
    () => import("./ui"),
    () => import("./locales/zh.po"),
  ),
};
