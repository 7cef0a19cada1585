import played from "virtual:lesson/liverpool";
import { t } from "@lingui/core/macro";
import type { Lesson } from "../../table/lesson";
import type { LiverpoolMatch } from "./types";

const words: Lesson<LiverpoolMatch>["words"] = () => ({
  turn: {
    title: t`The aim, and a turn`,
    steps: [
      {
        ask: t`Be the first with no cards. First collect the round's “contract”, to lay it down: here two sets of three of a kind. A turn begins with a new card, so press Draw.`,
        whyNot: () =>
          t`The [KD] matches nothing in your hand. Press Draw, for a card from the face-down stock.`,
      },
      {
        ask: t`A turn ends with a discard. Keep your nines, fives and joker. Cards left at the end count against you, and your lone ace counts 15. Tap the [AH], then Discard.`,
        whyNot: (move) =>
          "card" in move && /^(9|5|JK)/.test(move.card)
            ? t`Keep that for your sets. Tap it again to put it back, and discard the [AH].`
            : t`That could go, but the [AH] would cost you more. Tap yours again to put it back, and discard the ace.`,
      },
    ],
    outcome: t`That is a turn: draw one card, and discard one. To play well, keep pairs and jokers, and drop high cards that match nothing first.`,
  },
  offer: {
    title: t`Between your turns`,
    steps: [
      {
        ask: t`Out of turn, you are offered the latest discard. To “buy” it, you take it and a “penalty” card from the stock. Ada's [KC] is no use to you, so press Pass.`,
        whyNot: () =>
          t`You have no kings, so buying would only give you two more cards to get rid of. Press Pass.`,
      },
    ],
    outcome: t`You will be asked this often, and will mostly pass. You may buy as often as you like, and keep your own turn. If several want a card, the soonest to play gets it.`,
  },
  contract: {
    title: t`Laying down`,
    steps: [
      {
        ask: t`In your own turn you may take the top discard instead of drawing, with no extra card. Bo's [5H] gives you three fives, so press Take.`,
        whyNot: () => t`The stock is a gamble, and the [5H] is sure to complete a set. Press Take.`,
      },
      {
        ask: t`A joker stands for any card, so it makes your third nine. You hold both sets. Tap the three fives, the two nines and the joker, then Lay down.`,
        whyNot: () =>
          t`Lay down before you discard, or those six cards may count against you. Select for me picks them out.`,
      },
    ],
    outcome: t`Your sets are now “melds” on the table. You lay down the whole contract at once, and once a round. At most half of a set may be jokers. Then you discard as usual.`,
  },
  out: {
    title: t`Going out`,
    steps: [
      {
        ask: t`It is later, and you have drawn. Once you have laid down, you may add to anyone's melds, such as a queen to a set of queens. Tap your [QD], then Ada's queens.`,
        whyNot: () => t`A discard would end your turn with a card left. First add the [QD] to Ada's queens.`,
      },
      {
        ask: t`You always keep one card to discard. Discard the [2D] to go out. The round ends, and the others score the cards in their hands.`,
      },
    ],
    outcome: t`Points are bad: 2 to 9 count their number, 10 to king 10, an ace 15 and a joker 25. The lowest total after seven rounds wins.`,
  },
  buy: {
    title: t`Runs, and buying`,
    steps: [
      {
        ask: t`Each round has a new contract. This one is a set and a run: four cards in a row, in one suit. The [6H] on offer fills your [4H] [5H] [7H], so press Buy.`,
        whyNot: () =>
          t`The [6H] completes your run, and will be gone by your turn. That is worth an extra card. Press Buy.`,
      },
    ],
    outcome: t`You got the [6H] and one extra card, and can lay down in your turn. Aces are low: A 2 3 4 is a run, and J Q K A is not. You are ready to play.`,
  },
});

export const lesson: Lesson<LiverpoolMatch> = { played, words };
