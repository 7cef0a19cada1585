import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { fetchPreview } from "../../api/matches";
import { cardOf } from "../../cards/order";
import type { HeldHand } from "../../cards/useHand";
import { type LiverpoolMatch, type LiverpoolMove, offered } from "./types";

export type Selection = ReturnType<typeof useSelection>;

/** The cards that the player has picked out, and what the server says could be done with them. */
export function useSelection(match: LiverpoolMatch, hand: HeldHand) {
  const [picked, setPicked] = useState({ deal: match.deal, keys: [] as string[], way: 0 });
  const set = (keys: string[]) => setPicked({ deal: match.deal, keys, way: 0 });
  // Cards on their way to the server stay picked, so that a refusal brings them back selected.
  const keys = picked.deal === match.deal ? picked.keys.filter((key) => hand.keys.includes(key)) : [];
  const cards = keys.map(cardOf).sort();
  const down = match.seat !== null && !!match.view.down[match.seat];
  const playing = offered(match, "discard").length > 0;

  // One card's additions are among the legal moves already.
  const asking = cards.length > (down && !playing ? 0 : 1);
  const { data, error, isFetching } = useQuery({
    queryKey: ["preview", match.id, match.deal, down && match.step, hand.keys.length, cards],
    queryFn: ({ signal }) => fetchPreview(match.id, cards, signal),
    enabled: asking,
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 10_000,
  });
  const listed = offered(match, "add").filter(({ card }) => card === cards[0]);
  const options = (asking ? (data?.options ?? []) : listed.map((move) => [move])) as LiverpoolMove[][];

  return {
    keys,
    cards,
    options,
    reason: asking ? data?.reason : null,
    error: asking ? error : null,
    /** While true, `options` and `reason` still describe the selection before this one. */
    waiting: asking && isFetching,
    /** Which of several lay-downs is on show. */
    way: picked.way % Math.max(1, options.length),
    nextWay: () => setPicked({ ...picked, way: picked.way + 1 }),
    toggle: (key: string) => set(keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key]),
    clear: () => set([]),
    drop: (gone: string[]) =>
      setPicked((now) => ({ ...now, keys: now.keys.filter((key) => !gone.includes(key)) })),
    /** Selects exactly these cards. */
    choose: (wanted: readonly string[]) => set(keysFor(hand.keys, wanted)),
  };
}

export function keysFor(held: readonly string[], cards: readonly string[]) {
  const keys: string[] = [];
  for (const card of cards)
    keys.push(...held.filter((key) => cardOf(key) === card && !keys.includes(key)).slice(0, 1));
  return keys;
}
