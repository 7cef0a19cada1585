import played from "virtual:lesson/cheat";
import { t } from "@lingui/core/macro";
import type { Lesson } from "../../table/lesson";
import type { CheatMatch } from "./types";

const words: Lesson<CheatMatch>["words"] = () => ({
  aim: {
    title: t`The aim`,
    steps: [
      {
        ask: t`Be the first with no cards. In your turn you put one to four cards face down, and name their rank. You may lie, but start with the truth: tap both fives, then Claim.`,
        whyNot: () =>
          t`That is allowed, but start with the truth. Select just your two fives, and claim them as fives.`,
      },
    ],
    outcome: t`Nobody doubted you, so your cards stay on the pile. The next claim must be the same rank, or one above or below it. The ranks go round: king, ace, two.`,
  },
  believe: {
    title: t`Believing`,
    steps: [
      {
        ask: t`Ada claims one six. Everyone may doubt it, by pressing Cheat! But if you doubt a true claim, you pick up the whole pile. This one is likely, so press Believe.`,
        whyNot: () =>
          t`You hold no sixes, so she could well have one. If she does, you take the pile. Press Believe.`,
      },
    ],
    outcome: t`When everyone believes a claim, its cards are never shown, and the pile grows.`,
  },
  call: {
    title: t`Catching a lie`,
    steps: [
      {
        ask: t`Bo claims three sevens. The pack has just four of each rank, so count the sevens in your own hand. Do you believe it?`,
        whyNot: () => t`You hold two of the four sevens, so Bo cannot have three. Press Cheat!`,
      },
    ],
    outcome: t`The cards were turned over, and Bo had lied, so Bo picked up the whole pile. Whoever picks up, the player after the claimer goes next, and may claim any rank.`,
  },
  bluff: {
    title: t`Bluffing`,
    steps: [
      {
        ask: t`Cleo claimed a queen, so you must claim jacks, queens or kings. You have none, and may not pass, so lie. Tap your [2C], choose Q, and press Claim.`,
        whyNot: (move) =>
          move.type === "claim" && move.cards.length > 1
            ? t`The more cards you claim, the easier you are to catch. Select only the [2C], and choose Q.`
            : t`That bluff might work too. For this lesson, select only the [2C], and choose Q above your hand.`,
      },
    ],
    outcome: t`It got through. To play well, lie with few cards and while the pile is small, since you pick it all up if you are caught.`,
  },
  out: {
    title: t`Going out`,
    steps: [
      {
        ask: t`It is later. Someone will always doubt your last cards, and if they are false you take the pile and play on. Nines may follow Cleo's ten. Claim both of yours.`,
        whyNot: (move) =>
          move.type === "claim" && move.rank !== "9"
            ? t`That is a lie, and there is no need for one. Choose 9, and claim both nines.`
            : t`That would leave you a card. Claim both nines, and you are out.`,
      },
    ],
    outcome: t`The deal ends when someone is out, and each card still in a hand is a point against it. The lowest total after three deals wins.`,
  },
});

export const lesson: Lesson<CheatMatch> = { played, words };
