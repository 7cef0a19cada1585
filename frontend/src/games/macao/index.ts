import { t } from "@lingui/core/macro";
import { defineGame } from "../../table/game";
import { length, yesOrNo } from "../../table/options";
import { definition } from "./definition";

export const macao = defineGame(definition, {
  title: () => t`Macao`,
  blurb: () => t`Pass penalties on.`,
  steps: () => [
    { title: t`Match.`, text: t`Play the top card's rank or suit, or draw.` },
    { title: t`Strike.`, text: t`Twos, threes and jokers make the next player draw.` },
    { title: t`Call.`, text: t`Say Macao before you go down to one card.` },
  ],
  emblem: ["2C", "7H", "JK"],
  colour: "#7a411d",
  options: () => ({
    deals: length(),
    several: yesOrNo(
      t`Several cards a turn`,
      { about: t`Cards of one rank may go down together.` },
      { summary: t`One card a turn`, about: t`You play one card at a time.` },
    ),
    stacking: yesOrNo(
      t`Passing penalties on`,
      { about: t`You may add to a penalty or an ace, and send it to the next player.` },
      {
        summary: t`No stacking`,
        about: t`Cards to draw and turns to miss cannot be passed on. A four still cancels the cards.`,
      },
    ),
    play_drawn: yesOrNo(
      t`Playing the card that you draw`,
      { summary: t`Draw and play`, about: t`If the card that you draw fits, you may play it at once.` },
      { about: t`Drawing a card ends your turn.` },
    ),
  }),
  ui: () => import("./ui"),
  catalogue: (language) => import(`./locales/${language}.po`),
});
