import { JOKER, keyed, rankOf, SUITS, suitOf } from "./pack";

export type Sort = "suit" | "rank" | "own";

/** A key is a card and a copy number, such as 6H1, so that twins can be told apart. */
export const cardOf = (key: string) => key.slice(0, 2);

/**
 * Gives each of `cards` a key, keeping those already `held`. The server does not tell two copies of a card apart,
 * so `leaving` says which copy was played, or came back after a refusal.
 */
export function reconcile(held: readonly string[], cards: readonly string[], leaving: readonly string[]) {
  const unmatched = [...cards];
  const claim = (key: string) => {
    const place = unmatched.indexOf(cardOf(key));
    return place >= 0 && unmatched.splice(place, 1).length > 0;
  };
  const staying = held.filter((key) => !leaving.includes(key));
  const kept = [...staying, ...leaving].filter(claim);
  const added = keyed([...cards, ...cards])
    .map(({ key }) => key)
    .filter((key) => !kept.includes(key) && claim(key));
  return { held: [...kept, ...added], added };
}

/** Finds a key in the hand for each of these cards. */
export function keysFor(held: readonly string[], cards: readonly string[]) {
  const keys: string[] = [];
  for (const card of cards)
    keys.push(...held.filter((key) => cardOf(key) === card && !keys.includes(key)).slice(0, 1));
  return keys;
}

/** `ranks` lists the game's ranks from low to high. Trumps and jokers go last. */
export function sorted(keys: readonly string[], by: "suit" | "rank", ranks: string, trumps?: string) {
  const weight = (key: string) => {
    if (cardOf(key) === JOKER) return 1000;
    const rank = ranks.indexOf(rankOf(key));
    const suit = SUITS.indexOf(suitOf(key));
    if (suitOf(key) === trumps) return 500 + rank;
    return by === "suit" ? suit * 20 + rank : rank * 20 + suit;
  };
  return [...keys].sort((a, b) => weight(a) - weight(b) || a.localeCompare(b));
}

export function moveTo(keys: readonly string[], key: string, place: number) {
  const rest = keys.filter((other) => other !== key);
  rest.splice(Math.max(0, place), 0, key);
  return rest;
}

/** Returns `cards` without one copy of each card in `taken`. */
export function without(cards: readonly string[], taken: readonly string[]) {
  const left = [...cards];
  for (const card of taken) if (left.includes(card)) left.splice(left.indexOf(card), 1);
  return left;
}

/** Returns the view with these cards taken from a seat's hand. */
export function withoutCards<V extends { hand: string[] | null; hand_sizes: number[] }>(
  view: V,
  seat: number | null,
  cards: readonly string[],
): V {
  return {
    ...view,
    hand: view.hand && without(view.hand, cards),
    hand_sizes: view.hand_sizes.map((size, whose) => (whose === seat ? size - cards.length : size)),
  };
}
