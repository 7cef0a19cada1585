import played from "virtual:lesson/president";
import { t } from "@lingui/core/macro";
import type { Lesson } from "../../table/lesson";
import type { PresidentMatch } from "./types";

const words: Lesson<PresidentMatch>["words"] = () => ({
  aim: {
    title: t`The aim`,
    steps: [
      {
        ask: t`Be the first to play all your cards. Suits do not matter, and threes are lowest. You start, with any card. Low ones are hard to get rid of, so tap the [3C], then Play.`,
        whyNot: () =>
          t`That is allowed, but a three can never beat anything, so this is its chance. Lead the [3C].`,
      },
      {
        ask: t`Each player in turn plays a higher card, or passes. Beat Cleo's nine with the lowest card that will do it.`,
        whyNot: (move) =>
          move.type === "pass"
            ? t`You may always pass, but here you can get rid of a card cheaply. Play the [JH].`
            : t`That would beat it, but save your high cards. The [JH] is enough.`,
      },
    ],
    outcome: t`This climb is called a trick. It goes round and round until nobody will play higher. Whoever played last wins it, and starts the next.`,
  },
  twos: {
    title: t`Twos are highest`,
    steps: [
      {
        ask: t`Cleo plays an ace. Your own ace is only equal, which is not enough. But in this game a two is above the ace, so play your [2S].`,
        whyNot: () => t`You may pass, but then Cleo is likely to win the trick. Win it with the [2S].`,
      },
    ],
    outcome: t`Nothing beats a two, so it wins the trick at once. Tricks score nothing. What you win is the lead: the right to start again with what you like.`,
  },
  pairs: {
    title: t`Pairs, and passing`,
    steps: [
      {
        ask: t`You may lead two, three or four cards of one rank together. Tap a four to select both of them, then Play. Tapping one again would leave it out.`,
        whyNot: () =>
          t`That is allowed, but your lowest cards should go first, and together. Play both fours.`,
      },
      {
        ask: t`You must play the same number of cards, so only a higher pair beats a pair: not three of a kind, nor a single two. Press Pass.`,
      },
    ],
    outcome: t`Everyone passed, so Cleo won the trick. You may pass even when you could play. If someone plays after you pass, you are asked again.`,
  },
  out: {
    title: t`Going out`,
    steps: [
      {
        ask: t`This is the end of another deal, and it is your lead. Which card should you play first, to be sure of going out?`,
        whyNot: () =>
          t`Someone would beat the four, and might then lead pairs. Play the [2H] first, to keep the lead.`,
      },
      { ask: t`The two kept the lead for you. Now play the [4C] to go out, and watch the others finish.` },
    ],
    outcome: t`You score a point for each player who still has cards when you go out. The first out is President in the next deal, and the last is Scum.`,
  },
  exchange: {
    title: t`The exchange`,
    steps: [
      {
        ask: t`In the next deal, the Scum must give the President their two best cards. You give back any two. Tap your two lowest cards, then Give.`,
        whyNot: () => t`That is allowed, but keep your pairs and high cards. Give the [3D] and the [4S].`,
      },
    ],
    outcome: t`The second and the second last swap one card in the same way. Then the President leads. The highest total after five deals wins.`,
  },
});

export const lesson: Lesson<PresidentMatch> = { played, words };
