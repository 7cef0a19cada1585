import { plural, t } from "@lingui/core/macro";
import { type Game, loader } from "../../table/game";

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
  seatCounts: [4],
  highestWins: true,
  score: (total) => plural(total, { one: "# chip", other: "# chips" }),
  progress: (deal) => t`Deal ${deal} of 8`,
  load: loader(
    () => import("./ui"),
    () => import("./locales/zh.po"),
  ),
};
