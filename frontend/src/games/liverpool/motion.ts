import { without, withoutCards } from "../../cards/order";
import { JOKER } from "../../cards/pack";
import { atSeat, type Flight, inHand, spot } from "../../table/kit/Flights";
import { cardsOf } from "../../table/kit/legal";
import { extended } from "./melds";
import type { LiverpoolMatch, LiverpoolMove, View } from "./types";

export function optimisticView({ view, seat }: LiverpoolMatch, move: LiverpoolMove): View {
  if (seat === null || !view.hand) return view;
  const holding = (hand: string[]) => ({
    ...view,
    hand,
    hand_sizes: view.hand_sizes.map((size, whose) => (whose === seat ? hand.length : size)),
  });
  const spent = withoutCards(view, seat, cardsOf([move]));
  switch (move.type) {
    case "draw":
      if (move.from === "stock" || !view.discard) return { ...view, phase: "play" };
      return { ...holding([...view.hand, view.discard]), discard: null, phase: "play" };
    case "lay_down":
      return {
        ...spent,
        down: view.down.map((down, whose) => down || whose === seat),
        melds: [...view.melds, ...move.melds.map((meld) => ({ ...meld, owner: seat, stands_for: [] }))],
      };
    case "add":
      return {
        ...spent,
        melds: view.melds.map((meld, index) => (index === move.meld ? extended(meld, [move]) : meld)),
      };
    case "swap":
      return {
        ...holding([...(spent.hand ?? []), JOKER]),
        melds: view.melds.map((meld, index) => (index === move.meld ? extended(meld, [move]) : meld)),
      };
    case "discard":
      return { ...spent, discard: move.card, phase: "buy", turn: (seat + 1) % view.down.length };
    default:
      return view;
  }
}

const melded = (view: View) => view.melds.flatMap((meld) => meld.cards).length;

export function flights(
  { view: before }: LiverpoolMatch,
  { view: after, seat: viewer }: LiverpoolMatch,
): Flight[] {
  if (melded(after) < melded(before)) return [];
  return after.hand_sizes.flatMap((size, seat): Flight[] => {
    const change = size - (before.hand_sizes[seat] ?? size);
    const own = seat === viewer;
    const at = (card: string | null) => (own && card ? inHand(card) : atSeat(seat));

    if (change > 0) {
      const fromStock = before.stock_size > after.stock_size;
      const taken = before.discard && (change > 1 || !fromStock) ? [before.discard] : [];
      const drawn = own
        ? without(after.hand ?? [], [...(before.hand ?? []), ...taken])
        : fromStock
          ? [null]
          : [];
      return [
        ...taken.map((card) => ({ what: card, from: spot("discard"), to: at(card), becomes: own })),
        ...drawn.map((card) => ({ what: card, from: spot("stock"), to: at(card), becomes: own })),
      ];
    }
    const swapped = after.melds.findIndex(
      (meld, index) => without(before.melds[index]?.cards ?? [], meld.cards).length > 0,
    );
    if (change === 0 && (swapped < 0 || seat !== before.turn)) return [];

    const laid = after.melds.flatMap((meld, index) =>
      without(meld.cards, before.melds[index]?.cards ?? []).map((card) => ({
        what: card,
        from: at(card),
        to: [`[data-card="${card}"]`, "span:last-of-type > .card"].map(
          (at) => `[data-spot="meld-${index}"] ${at}`,
        ),
        becomes: true,
      })),
    );
    if (change === 0)
      return [...laid, { what: JOKER, from: spot(`meld-${swapped}`), to: at(JOKER), becomes: own }];
    return laid.length
      ? laid
      : [{ what: after.discard, from: at(after.discard), to: spot("discard"), becomes: true }];
  });
}
