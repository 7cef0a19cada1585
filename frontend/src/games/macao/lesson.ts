import played from "virtual:lesson/macao";
import { t } from "@lingui/core/macro";
import type { Lesson } from "../../table/lesson";
import type { MacaoMatch } from "./types";

const words: Lesson<MacaoMatch>["words"] = () => ({
  aim: {
    title: t`The aim`,
    steps: [
      {
        ask: t`Be the first with no cards. In your turn, play a card that has the same suit or the same rank (number) as the top card of the pile. That is the [9H], so tap your nine.`,
        whyNot: () => t`Drawing takes you further from an empty hand. Play the [9C].`,
      },
      {
        ask: t`Your [5D] fits on the [QD], and more cards of the same rank may go with it. Tap the [5D], then the [5S], then Play.`,
        whyNot: () =>
          t`You can get rid of two cards at once here. Select the [5D] and then the [5S], and press Play.`,
      },
    ],
    outcome: t`The last card that you select goes on top, so Ada must now follow the [5S].`,
  },
  draw: {
    title: t`When nothing fits`,
    steps: [{ ask: t`You have no heart and no six, so press Draw. You take one card, and your turn ends.` }],
    outcome: t`You drew a seven. Sevens and jokers fit on any suit, so keep them until you are stuck. Any card fits on a joker.`,
  },
  penalty: {
    title: t`Penalties`,
    steps: [
      {
        ask: t`A two makes the next player draw 2, a three 3, and a joker 5. Bo's two is aimed at you. Any of those, in any suit, adds to it and passes it on. Play your [3S].`,
        whyNot: () => t`You would draw two cards. Play the [3S], and Ada faces five instead.`,
      },
    ],
    outcome: t`Ada drew all five. A four of any suit would have cancelled them, but a seven would not. So twos, threes and fours are worth keeping for defence.`,
  },
  ace: {
    title: t`Missing a turn`,
    steps: [
      {
        ask: t`Bo's ace makes you miss a turn. Only another ace would pass that on, and you have none, so press Wait.`,
      },
    ],
    outcome: t`Bo called “Macao!”, as you must do just before a play that leaves you one card. If you forget, you draw five. Calling too early does no harm.`,
  },
  call: {
    title: t`Calling Macao`,
    steps: [
      {
        ask: t`Your seven fits, and will leave you one card. So first press Macao!`,
        whyNot: (move) =>
          move.type === "draw"
            ? t`There is no need to draw, as your seven fits. Press Macao! first.`
            : t`You would draw five cards for not calling. Press Macao! first.`,
      },
      {
        ask: t`Now tap the [7C]. A seven lets you name the suit that must follow. To play well, name the one that you hold.`,
        whyNot: () => t`Your other card is the [8S], so play the seven and name spades.`,
      },
    ],
    outcome: t`Ada must now follow spades, and with luck it will still be spades in your turn.`,
  },
  out: {
    title: t`Going out`,
    steps: [
      {
        ask: t`Play your last card to go out. That ends the deal.`,
        whyNot: () => t`Your [8S] fits. Play it, and you win the deal.`,
      },
    ],
    outcome: t`You score a point for each card left in your hand, and points are bad. The lowest total after five deals wins. You are ready to play.`,
  },
});

export const lesson: Lesson<MacaoMatch> = { played, words };
