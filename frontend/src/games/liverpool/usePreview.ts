import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTableContext } from "../../table/kit/context";
import { canMake, legalMoves } from "../../table/kit/legal";
import type { Selection } from "../../table/kit/useSelection";
import type { LiverpoolMatch, LiverpoolMove } from "./types";

export type Preview = ReturnType<typeof usePreview>;

/** Asks the source what could be done with the selected cards. */
export function usePreview(match: LiverpoolMatch, selection: Selection) {
  const { source } = useTableContext();
  const cards = selection.cards.toSorted();
  const [shown, setShown] = useState({ cards: "", way: 0 });
  const down = match.seat !== null && !!match.view.down[match.seat];
  const playing = canMake(match, "discard");

  // One card's additions are among the legal moves already.
  const asking = cards.length > (down && !playing ? 0 : 1);
  const { data, error, isFetching } = useQuery({
    queryKey: ["preview", match.id, match.deal, down && match.step, match.view.hand?.length, cards],
    queryFn: ({ signal }) => source.preview?.(cards, signal) ?? null,
    enabled: asking,
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 10_000,
  });
  const listed = [...legalMoves(match, "swap"), ...legalMoves(match, "add")].filter(
    ({ card }) => card === cards[0],
  );
  const options = (asking ? (data?.options ?? []) : listed.map((move) => [move])) as LiverpoolMove[][];
  const way = shown.cards === cards.join() ? shown.way % Math.max(1, options.length) : 0;
  const [first] = options[way] ?? [];

  return {
    options,
    reason: asking ? data?.reason : null,
    error: asking ? error : null,
    /** While true, `options` and `reason` still describe the selection before this one. */
    waiting: asking && isFetching,
    /** Which of several lay-downs is on show. */
    way,
    layDown: first?.type === "lay_down" ? first : undefined,
    nextWay: () => setShown({ cards: cards.join(), way: way + 1 }),
  };
}
