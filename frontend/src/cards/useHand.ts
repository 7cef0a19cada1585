import { useEffect, useState } from "react";
import type { Match } from "../api/types";
import { SavedStore } from "../lib/store";
import { moveTo, reconcile, type Sort, sorted } from "./order";

const MATCHES_REMEMBERED = 12;

interface Arrangement {
  match: string;
  deal: number;
  /** The server's hand that `held` was last matched with. */
  cards: string;
  held: string[];
  /** It is null until the player chooses a sort. */
  sort: Sort | null;
  /** The player's own order. It keeps cards that have left, so that a refused one returns to its place. */
  order: string[];
  fresh: string[];
}

const saved = new SavedStore("hands", { recent: [] as Arrangement[] });

interface HandOptions {
  /** The game's ranks, from low to high. */
  ranks: string;
  /** A suit that sorts after all the others. */
  trumps?: string;
  /** The sort that suits this deal. */
  defaultSort: Sort;
  /** Whether the order survives a reload, and new cards are marked. */
  remember: boolean;
}

export type HandOrder = ReturnType<typeof useHand>;

/** Returns the seat's cards as keys, in the player's chosen order, with functions that change the order. */
export function useHand(match: Match, { ranks, trumps, defaultSort, remember }: HandOptions) {
  const cards = match.view.hand ?? [];
  const [leaving, setLeaving] = useState({ step: 0, keys: [] as string[] });
  let [hand, setHand] = useState(() => saved.get().recent.find((old) => remember && old.match === match.id));

  if (hand?.match !== match.id || hand.deal !== match.deal) {
    const { held } = reconcile([], cards, []);
    const sort = hand?.sort === "own" ? null : (hand?.sort ?? null);
    hand = { match: match.id, deal: match.deal, cards: cards.join(), held, sort, order: [], fresh: [] };
    setHand(hand);
  } else if (hand.cards !== cards.join()) {
    const { held, added } = reconcile(hand.held, cards, leaving.step === match.step ? leaving.keys : []);
    const fresh = remember ? [...hand.fresh.filter((key) => held.includes(key)), ...added] : [];
    const order = [...hand.order.filter((key) => !added.includes(key)), ...added];
    hand = { ...hand, cards: cards.join(), held, order, fresh };
    setHand(hand);
  }

  const now = hand;
  useEffect(() => {
    if (!remember) return;
    const others = saved.get().recent.filter((old) => old.match !== now.match);
    saved.update({ recent: [now, ...others].slice(0, MATCHES_REMEMBERED) });
  }, [now, remember]);

  const sort = now.sort ?? defaultSort;
  const keys =
    sort === "own"
      ? now.order.filter((key) => now.held.includes(key))
      : sorted(now.held, sort, ranks, trumps);
  const change = (part: Partial<Arrangement>) => setHand((old) => old && { ...old, ...part });
  return {
    keys,
    fresh: now.fresh,

    sortBy: (sort: Sort) => change({ sort, order: keys }),
    move: (key: string, place: number) => change({ sort: "own", order: moveTo(keys, key, place) }),
    /** Call just before sending a move, with the keys of the cards that it takes. */
    spend: (spent: string[]) => setLeaving({ step: match.step, keys: spent }),
    clearFresh: () => change({ fresh: [] }),
  };
}
