import { plural, t } from "@lingui/core/macro";
import { type Game, loader } from "../../table/game";

export const liverpool: Game = {
  name: "liverpool",
  title: () => t`Liverpool Rummy`,
  blurb: () => t`Seven rounds, each with a harder contract. Lowest score wins.`,
  steps: () => [
    { title: t`Draw.`, text: t`Take a card each turn, or buy a discard out of turn.` },
    { title: t`Build.`, text: t`Collect the round's sets and runs, and lay them down.` },
    { title: t`Go out.`, text: t`Add to anyone's melds, and discard your last card.` },
  ],
  emblem: ["QH", "JK", "QS"],
  seatCounts: [4, 3],
  highestWins: false,
  score: (total) => plural(total, { one: "# point", other: "# points" }),
  progress: (round) => t`Round ${round} of 7`,
  load: loader(
    () => import("./ui"),
    () => import("./locales/zh.po"),
  ),
};
