import { t } from "@lingui/core/macro";
import { listOf } from "../lib/text";
import { cardLabel, JOKER, rankLabel, rankOf, suitOf } from "./pack";

export const suitName = (suit: string) =>
  ({ S: t`spades`, H: t`hearts`, C: t`clubs`, D: t`diamonds` })[suit] ?? suit;

export const rankName = (rank: string) =>
  ({ J: t`jack`, Q: t`queen`, K: t`king`, A: t`ace` })[rank] ?? rankLabel(rank);

/** A card as it is spoken, such as "10 of hearts". */
export function cardName(card: string) {
  if (card === JOKER) return t`joker`;
  const rank = rankName(rankOf(card));
  const suit = suitName(suitOf(card));
  return t`${rank} of ${suit}`;
}

export const cardNames = (cards: readonly string[]) => cards.map(cardName).join(", ");

/** Names the cards as a list within a sentence. */
export const cardList = (cards: readonly string[]) => listOf(cards.map(cardName));

/** Names a card where there is little room, such as on a button. */
export const shortName = (card: string) => (card === JOKER ? t`joker` : cardLabel(card));
