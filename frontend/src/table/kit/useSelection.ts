import { useState } from "react";
import type { Move } from "../../api/types";
import { explain } from "../../api/wording";
import { cardOf, keysFor } from "../../cards/order";
import type { HandOrder } from "../../cards/useHand";
import { toast } from "../../ui/Announcer";
import { refusalText } from "../feedback/advice";
import { useTableContext } from "./context";
import { cardsOf } from "./legal";

export type Selection = ReturnType<typeof useSelection>;

/** Keeps the cards that the player has selected in their hand. */
export function useSelection(hand: HandOrder) {
  const { match, play: send } = useTableContext();
  const { deal } = match;
  const [picked, setPicked] = useState({ deal, keys: [] as string[] });
  const set = (keys: string[]) => setPicked({ deal, keys });
  // Cards that are being played stay selected, so that a refusal brings them back selected.
  const keys = picked.deal === deal ? picked.keys.filter((key) => hand.keys.includes(key)) : [];

  /** Sends moves. The selected cards stay selected unless the moves take cards, and are accepted. */
  async function spend(moves: Move[]) {
    const going = cardsOf(moves).length ? keys : [];
    hand.spend(going);
    const accepted = (await send?.(moves)) ?? false;
    if (accepted) setPicked((now) => ({ ...now, keys: now.keys.filter((key) => !going.includes(key)) }));
    return accepted;
  }

  return {
    keys,
    /** The selected cards, in the order of selection. */
    cards: keys.map(cardOf),
    has: (key: string) => keys.includes(key),
    toggle: (key: string) => set(keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key]),
    only: (key: string) => set([key]),
    clear: () => set([]),
    /** Selects exactly these cards. */
    choose: (wanted: readonly string[]) => set(keysFor(hand.keys, wanted)),
    spend,
    /** Makes a move that ends the turn. The selection is played with it, or cleared if the move takes no cards. */
    play(move: Move) {
      hand.clearFresh();
      if (!cardsOf([move]).length) set([]);
      return spend([move]);
    },
  };
}

/** Returns a function that asks the source why some cards cannot be played now, and tells the player. */
export function useWhyNot() {
  const { game, source } = useTableContext();
  return (cards: string[]) =>
    source.preview?.(cards).then(
      ({ reason }) => toast(refusalText(reason, game.refusals)),
      (error) => toast(explain(error)),
    );
}
