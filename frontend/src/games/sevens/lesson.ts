import played from "virtual:lesson/sevens";
import { t } from "@lingui/core/macro";
import type { Lesson } from "../../table/lesson";
import type { SevensMatch } from "./types";

const words: Lesson<SevensMatch>["words"] = () => ({
  aim: {
    title: t`The aim`,
    steps: [
      {
        ask: t`Be the first to play all your cards. They go into four rows, one for each suit, and each row starts at its seven. Whoever holds the [7D] begins, so tap it.`,
      },
    ],
    outcome: t`Everyone plays one card a turn. Ada and Bo built on your seven, and Cleo started the row of spades with the [7S].`,
  },
  turn: {
    title: t`A turn`,
    steps: [
      {
        ask: t`A card fits if it is a seven, or the next one at either end of its suit's row. Diamonds run from 6 to 8, so tap the card of yours that fits.`,
      },
    ],
    outcome: t`The [9D] follows the [8D]. Each row grows with no gaps, up to the ace and down to the two. Cards that fit are always lit.`,
  },
  knock: {
    title: t`When nothing fits`,
    steps: [
      {
        ask: t`You have no card that fits, so press Knock. That skips your turn, and you pay one chip into the pot.`,
      },
    ],
    outcome: t`Everyone put a chip, the ante, in the pot to start, and each knock adds one. You may knock only when you must: if a card fits, you have to play.`,
  },
  choice: {
    title: t`Playing well`,
    steps: [
      {
        ask: t`Now both the [6H] and the [8C] fit. Choose the one that opens the way to more of your own cards.`,
        whyNot: () => t`You hold no higher club, so the [8C] would help only the others. Try the [6H].`,
      },
    ],
    outcome: t`Once the five is played, your low hearts can follow. And while you keep the [8C], nobody can play a higher club, so they may have to knock.`,
  },
  out: {
    title: t`Winning`,
    steps: [
      {
        ask: t`It is later in the deal, and you have one card left. Play it to go out. You win the pot, and a chip for every card that the others still hold.`,
      },
    ],
    outcome: t`Everyone starts a match with 100 chips, and whoever has the most after eight deals wins. You are ready to play.`,
  },
});

export const lesson: Lesson<SevensMatch> = { played, words };
