import played from "virtual:lesson/durak";
import { t } from "@lingui/core/macro";
import type { Lesson } from "../../table/lesson";
import type { DurakMatch } from "./types";

const words: Lesson<DurakMatch>["words"] = () => ({
  aim: {
    title: t`The aim`,
    steps: [
      {
        ask: t`Get rid of your cards: the last player with any is the fool. Bo attacks you with the [8D]. Defend by tapping a higher card of the same suit.`,
        whyNot: (move) =>
          move.type === "take"
            ? t`Taking would add that card to your hand. Beat it with a higher diamond.`
            : t`That would beat it too, as you will see next, but save it. Use a higher diamond.`,
      },
    ],
    outcome: t`Beaten. Cards run from the six up to the ace. But the attack is not over: the others may now add any eight or ten, since those ranks are on the table.`,
  },
  trumps: {
    title: t`Trumps`,
    steps: [
      {
        ask: t`Bo adds a ten, and you have no heart. But the face-up card on the left makes spades “trumps”, and a trump beats any card of another suit. Play your [7S].`,
        whyNot: () => t`You would pick up all three cards. Beat the ten with your trump, the [7S].`,
      },
    ],
    outcome: t`Only a higher trump beats a trump. You beat every card, so those cards are put aside, and you attack next. Everyone draws back up to six until the stock runs out.`,
  },
  attack: {
    title: t`Attacking`,
    steps: [
      {
        ask: t`You attack the next player, Ada, with any one card. To play well, get rid of low cards and keep high ones and trumps for defence. Tap your lowest card.`,
        whyNot: () => t`That is allowed, but a higher card is more use in defence. Lead the [6C].`,
      },
      {
        ask: t`Ada beat it with a nine. You may now “throw in” a six or a nine, as those ranks are on the table, and she must beat that too. Tap your [9H].`,
        whyNot: () => t`You may pass, but this is a chance to get rid of a card. Throw in the [9H].`,
      },
      {
        ask: t`Ada cannot beat it, so she will take every card on the table. You have no more sixes or nines to give her. Press Pass.`,
      },
    ],
    outcome: t`Ada picked up all three cards. A defender who takes also loses the turn to attack, so it goes to Bo. You may throw in on other people's attacks too.`,
  },
  take: {
    title: t`Taking`,
    steps: [{ ask: t`Bo attacks with the [QH]. You have no higher heart and no trump, so press Take.` }],
    outcome: t`Bo threw in another queen, and you picked up both. You may also take to save a good trump. One attack is at most six cards, and no more than the defender holds.`,
  },
  out: {
    title: t`Going out`,
    steps: [
      {
        ask: t`It is later. The stock has gone, so nobody draws, and an empty hand takes you out. Beat the [9C] with your last card, and watch the others finish.`,
        whyNot: () => t`Taking would fill your hand again. Beat it with the [KC], and you are out.`,
      },
    ],
    outcome: t`You score a point for each player who is still in when you go out. The fool scores nothing. The highest total after three deals wins.`,
  },
});

export const lesson: Lesson<DurakMatch> = { played, words };
