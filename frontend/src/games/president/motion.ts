import { without, withoutCards } from "../../cards/order";
import { atSeat, type Flight, faceDown, fromSeat, onTable, toSeat } from "../../table/kit/Flights";
import type { PresidentEntry, PresidentMatch, PresidentMove } from "./types";

export function optimisticView({ view, seat }: PresidentMatch, move: PresidentMove): PresidentMatch["view"] {
  if (seat === null) return view;
  if (move.type === "pass") return { ...view, passed: [...view.passed, seat] };
  const { cards } = move;
  if (move.type === "give") return { ...withoutCards(view, seat, cards), gave: cards };
  return {
    ...withoutCards(view, seat, cards),
    top: cards,
    top_seat: seat,
    skipped: null,
    trick: [...view.trick, { seat, cards }],
  };
}

/** Keeps the trick on the table until the play, pass or skip that ends it has been seen. */
export function interimView(
  before: PresidentMatch,
  { kind, seat, move }: PresidentEntry,
  { view }: PresidentMatch,
) {
  if (kind === "skipped") return !view.trick.length && { ...before.view, skipped: seat };
  const ends =
    (move?.type === "play" || move?.type === "pass") && view.phase === "play" && !view.trick.length;
  return ends && optimisticView({ ...before, seat }, move as PresidentMove);
}

export function flights(
  { view: before }: PresidentMatch,
  match: PresidentMatch,
  entries: PresidentEntry[],
): Flight[] {
  const after = match.view;
  const played = after.trick
    .slice(before.trick.length)
    .flatMap(({ seat, cards }) => fromSeat(seat, cards, onTable));
  const announced = entries.flatMap(({ kind, seat, cards, move }) => {
    if (seat === null) return [];
    if (kind === "trick_won")
      return before.top.map((what) => ({ what, from: onTable(what), to: atSeat(seat) }));
    const gift = kind === "tribute" || move?.type === "give" || move?.type === "gave";
    const { receiver, count = 0 } = (gift && after.exchange.find(({ giver }) => giver === seat)) || {};
    if (receiver === undefined) return [];
    const known = cards.length ? cards : without(after.received, before.received);
    return toSeat(receiver, known.length ? known : faceDown(count), atSeat(seat), match);
  });
  return [...played, ...announced];
}
