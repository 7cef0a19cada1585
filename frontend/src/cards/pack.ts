import { verbatim } from "../lib/text";

export const JOKER = "JK";
export const RANKS = "23456789TJQKA";

/** The colours alternate, so that neighbouring suits are easy to tell apart. */
export const SUITS = "SHCD";

export const rankOf = (card: string) => card.charAt(0);
export const suitOf = (card: string) => card.charAt(1);

export const rankLabel = (rank: string) => (rank === "T" ? "10" : rank);

const SYMBOLS: Record<string, string> = { S: "♠", H: "♥", C: "♣", D: "♦" };

/** A card in running text, such as 10♥. The selector after the suit stops phones drawing an emoji. */
export const cardLabel = (card: string) =>
  card === JOKER ? "★" : verbatim(`${rankLabel(rankOf(card))}${SYMBOLS[suitOf(card)]}\uFE0E`);

/** Pairs each card with a key that tells it from its twins. */
export function keyed(cards: readonly string[]) {
  const seen = new Map<string, number>();
  return cards.map((card) => {
    const copy = seen.get(card) ?? 0;
    seen.set(card, copy + 1);
    return { card, key: `${card}${copy}` };
  });
}
