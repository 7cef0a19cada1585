import { withoutCards } from "../../cards/order";
import { atSeat, type Flight, inHand, spot } from "../../table/kit/Flights";
import type { SevensMatch, SevensMove } from "./types";

const MOST_CHIPS = 6;

export function optimisticView({ view, seat }: SevensMatch, move: SevensMove): SevensMatch["view"] {
  if (move.type === "play")
    return { ...withoutCards(view, seat, [move.card]), table: [...view.table, move.card] };
  const stacks = view.stacks.map((stack, whose) => (whose === seat ? stack - 1 : stack));
  return { ...view, pot: view.pot + 1, stacks };
}

export function flights({ view: before }: SevensMatch, { view: after }: SevensMatch): Flight[] {
  const player = after.hand_sizes.findIndex((size, seat) => size < (before.hand_sizes[seat] ?? 0));
  const laid = after.table.slice(before.table.length).map((card) => ({
    what: card,
    from: [...inHand(card), ...atSeat(player)],
    to: spot(card),
    becomes: true,
  }));
  const refused = before.table
    .slice(after.table.length)
    .map((card) => ({ what: card, from: spot(card), to: inHand(card), becomes: true }));
  const chips = after.stacks.flatMap((stack, seat) => {
    const change = stack - (before.stacks[seat] ?? stack);
    const [own, pot] = [spot(`stack-${seat}`), spot("pot")];
    const chip = change > 0 ? { what: "chip", from: pot, to: own } : { what: "chip", from: own, to: pot };
    return Array<Flight>(Math.min(Math.abs(change), MOST_CHIPS)).fill(chip);
  });
  return [...laid, ...refused, ...chips];
}
