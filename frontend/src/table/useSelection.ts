import { useState } from "react";
import type { Match } from "../api/types";
import { cardOf } from "../cards/order";
import type { HeldHand } from "../cards/useHand";

export type Selection = ReturnType<typeof useSelection>;

/** The cards that the player has picked out of their hand. */
export function useSelection({ deal }: Match, hand: HeldHand) {
  const [picked, setPicked] = useState({ deal, keys: [] as string[] });
  const set = (keys: string[]) => setPicked({ deal, keys });
  // Cards on their way to the server stay picked, so that a refusal brings them back selected.
  const keys = picked.deal === deal ? picked.keys.filter((key) => hand.keys.includes(key)) : [];
  return {
    keys,
    /** In the order picked. */
    cards: keys.map(cardOf),
    has: (key: string) => keys.includes(key),
    toggle: (key: string) => set(keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key]),
    only: (key: string) => set([key]),
    clear: () => set([]),
    /** Selects exactly these cards. */
    choose: (wanted: readonly string[]) => set(keysFor(hand.keys, wanted)),
    /** Sends a move that takes the selected cards, which stay selected if it is refused. */
    async spend(send: () => Promise<boolean> | undefined) {
      hand.spend(keys);
      const accepted = (await send()) ?? false;
      if (accepted) setPicked((now) => ({ ...now, keys: now.keys.filter((key) => !keys.includes(key)) }));
      return accepted;
    },
  };
}

/** A key in the hand for each of these cards. */
export function keysFor(held: readonly string[], cards: readonly string[]) {
  const keys: string[] = [];
  for (const card of cards)
    keys.push(...held.filter((key) => cardOf(key) === card && !keys.includes(key)).slice(0, 1));
  return keys;
}
