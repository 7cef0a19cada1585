import { without, withoutCards } from "../../cards/order";
import { type Flight, faceDown, fromSeat, onTable, spot, toSeat } from "../../table/kit/Flights";
import type { DurakEntry, DurakMatch, DurakMove } from "./types";
import { tableCards } from "./words";

export function optimisticView({ view, seat }: DurakMatch, move: DurakMove): DurakMatch["view"] {
  if (!("card" in move)) return move.type === "take" ? { ...view, taking: true } : view;
  const bout =
    move.type === "defend"
      ? view.bout.map((pair) => (pair.attack === move.against ? { ...pair, defence: move.card } : pair))
      : [...view.bout, { attack: move.card, defence: null }];
  return { ...withoutCards(view, seat, [move.card]), bout, room: Math.max(0, view.limit - bout.length) };
}

/** Keeps the bout on the table until the move that ends it has been seen. */
export function interimView(before: DurakMatch, { seat, move }: DurakEntry, after: DurakMatch) {
  const ends = !!move && before.view.bout.length > 0 && !after.view.bout.length;
  return ends && optimisticView({ ...before, seat }, move as DurakMove);
}

export function flights({ view: before }: DurakMatch, match: DurakMatch, entries: DurakEntry[]): Flight[] {
  const after = match.view;
  const cleared = after.bout.length ? [] : tableCards(before);
  const taker = entries.find(({ kind }) => kind === "bout_taken")?.seat;
  const moved = after.hand_sizes.flatMap((size, seat) => {
    const change = size - (before.hand_sizes[seat] ?? size);
    if (change < 0) return fromSeat(seat, without(tableCards(after), tableCards(before)), onTable);
    const taken = seat === taker ? cleared : [];
    const drawn =
      seat === match.seat
        ? without(after.hand ?? [], [...(before.hand ?? []), ...cleared])
        : faceDown(change - taken.length);
    return [...toSeat(seat, taken, onTable, match), ...toSeat(seat, drawn, spot("stock"), match)];
  });
  const beaten = entries.some(({ kind }) => kind === "bout_beaten") ? cleared : [];
  return [...beaten.map((what) => ({ what, from: onTable(what), to: spot("discards") })), ...moved];
}
