import { t } from "@lingui/core/macro";
import { type Game, loader } from "../../table/game";
import { either, length } from "../../table/options";
import { dealOf, points } from "../../table/words";

export const president: Game = {
  name: "president",
  title: () => t`President`,
  blurb: () => t`Race up the ranks. The winner takes the loser's best cards.`,
  steps: () => [
    { title: t`Lead.`, text: t`Play one card, or several of a rank.` },
    { title: t`Climb.`, text: t`Play as many of a higher rank, or pass. Twos are highest.` },
    { title: t`Rule.`, text: t`First out is President, and trades cards with the last.` },
  ],
  emblem: ["2S", "2H", "KD"],
  seatCounts: [3, 4, 5, 6],
  options: () => [
    length(5),
    either(
      "pass_is_final",
      false,
      t`A pass is final`,
      { summary: t`Passes are final`, about: t`Once you pass, you are out of the trick.` },
      { about: t`You are asked again after each play.` },
    ),
  ],
  highestWins: true,
  score: points,
  progress: dealOf,
  load: loader(
    () => import("./ui"),
    () => import("./locales/zh.po"),
  ),
};
