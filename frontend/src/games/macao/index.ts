import { t } from "@lingui/core/macro";
import { type Game, loader } from "../../table/game";
import { either, length } from "../../table/options";
import { dealOf, points } from "../../table/words";

export const macao: Game = {
  name: "macao",
  title: () => t`Macao`,
  blurb: () => t`Match the card, pile on the penalties, and remember to call.`,
  steps: () => [
    { title: t`Match.`, text: t`Play the top card's rank or suit, or draw.` },
    { title: t`Strike.`, text: t`Twos, threes and jokers make the next player draw.` },
    { title: t`Call.`, text: t`Say Macao before you go down to one card.` },
  ],
  emblem: ["2C", "7H", "JK"],
  seatCounts: [2, 3, 4, 5, 6],
  options: () => [
    length(5),
    either(
      "several",
      true,
      t`Several cards a turn`,
      { about: t`Cards of one rank may go down together.` },
      { summary: t`One card a turn`, about: t`You play one card at a time.` },
    ),
  ],
  highestWins: false,
  score: points,
  progress: dealOf,
  load: loader(
    () => import("./ui"),
    () => import("./locales/zh.po"),
  ),
};
