import { without, withoutCards } from "../../cards/order";
import { JOKER, suitOf } from "../../cards/pack";
import { type Flight, faceDown, fromSeat, spot, toSeat } from "../../table/kit/Flights";
import type { MacaoEntry, MacaoMatch, MacaoMove } from "./types";

type View = MacaoMatch["view"];

export function optimisticView({ view, seat }: MacaoMatch, move: MacaoMove): View {
  if (move.type !== "play") return move.type === "call" ? { ...view, called: true } : view;
  const top = move.cards.at(-1) ?? view.top;
  const suit = (move.suit ?? (top === JOKER ? null : suitOf(top))) as View["suit"];
  return {
    ...withoutCards(view, seat, move.cards),
    top,
    suit,
    pile_size: view.pile_size + move.cards.length,
  };
}

export function flights({ view: before }: MacaoMatch, match: MacaoMatch, entries: MacaoEntry[]): Flight[] {
  const after = match.view;
  return after.hand_sizes.flatMap((size, seat) => {
    const own = seat === match.seat;
    const theirs = entries.flatMap((entry) =>
      entry.seat === seat && entry.move?.type === "play" ? entry.move.cards : [],
    );
    const played = own ? without(before.hand ?? [], after.hand ?? []) : theirs;
    const drawn = own
      ? without(after.hand ?? [], before.hand ?? [])
      : faceDown(size + played.length - (before.hand_sizes[seat] ?? size));
    const laid = fromSeat(seat, played, spot("pile")).map((flight) => ({ ...flight, becomes: true }));
    return [...laid, ...toSeat(seat, drawn, spot("stock"), match)];
  });
}
